#include "app/games/snake/editor/LevelMenu.h"

#include "app/games/frontend/AskToDelete.h"
#include "app/games/snake/editor/PictureButton.h"
#include "app/games/snake/editor/Repairs.h"
#include "app/games/snake/editor/ToolIcons.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QLineEdit>

namespace recre::snake {

LevelMenu::LevelMenu(SavedLevel saved, Services& services, Tile* tile)
    : QMenu(tile), m_saved(std::move(saved)), m_services(services), m_library(services.dataFolder), m_tile(tile)
{
    setAccessibleName(m_saved.title());
    addEntry(tr("&Modifier"), {}, &LevelMenu::edit);
    addEntry(tr("&Renommer…"), Qt::Key_F2, &LevelMenu::askForName);
    addEntry(tr("&Dupliquer"), Qt::CTRL | Qt::Key_D, &LevelMenu::duplicate);
    addEntry(tr("&Exporter…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &LevelMenu::askWhereToExport);
    addEntry(tr("&Supprimer…"), Qt::Key_Delete, &LevelMenu::askToRemove);
    addButtons();
    tile->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tile, &Tile::customContextMenuRequested, this, [this](QPoint place) { popup(m_tile->mapToGlobal(place)); });
}

void LevelMenu::addEntry(const QString& text, const QKeySequence& key, void (LevelMenu::*action)())
{
    QAction* entry = addAction(text, key, this, action);
    entry->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    entry->setAutoRepeat(false);
    m_tile->addAction(entry);
}

void LevelMenu::addButtons()
{
    constexpr qreal side = 2.3;
    auto* pencil = new PictureButton(
        tr("Modifier le niveau"),
        [](QPainter& painter, const QRectF& rect) { paintShape(painter, rect, Shape::Pencil); }, side);
    auto* more = new PictureButton(
        tr("Renommer, dupliquer, exporter ou supprimer"),
        [](QPainter& painter, const QRectF& rect) { paintSign(painter, rect, Sign::More); }, side);
    pencil->onClick([this] { edit(); });
    more->onClick([this, more] { popup(more->mapToGlobal(more->rect().bottomLeft())); });

    auto* column = new QVBoxLayout(m_tile);
    setMargins(column, QMarginsF() + 0.4);
    column->setSpacing(0);
    for (Button* button : {pencil, more}) {
        button->setAccessibleDescription(m_saved.title());
        column->addWidget(button, 0, Qt::AlignRight);
    }
    column->addStretch();
}

void LevelMenu::edit()
{
    m_services.navigator.edit(game(), game().setupFor({m_saved.level}, {SeatType{}}));
    warnAboutRepairs(m_services.navigator, m_saved.title(), m_saved.warnings);
}

void LevelMenu::askForName()
{
    auto* dialog = new Dialog(tr("Renommer le niveau"), tr("Renommer"), m_tile->window());
    auto* name = new QLineEdit(m_saved.level.name);
    name->setAccessibleName(tr("Nom"));
    name->setMaxLength(maxNameLength);
    name->selectAll();
    dialog->content()->addWidget(name);
    dialog->onAction([library = m_library, saved = m_saved, name] { library.rename(saved, name->text()); });
    connect(dialog, &Dialog::accepted, this, &LevelMenu::libraryChanged);
    name->setFocus();
    dialog->open();
}

void LevelMenu::duplicate()
{
    m_services.navigator.attempt([this] { m_library.duplicate(m_saved); });
    emit libraryChanged();
}

void LevelMenu::askWhereToExport()
{
    const FileRequest request{FileRequest::Kind::Save, tr("Exporter le niveau"), tr("Niveaux de Snake (*.json)"),
                              LevelLibrary::exportName(m_saved.title())};
    askForFile(request, m_tile->window(),
               [&navigator = m_services.navigator, level = m_saved.level](const QString& path) {
                   try {
                       Files::write(path, writeLevel(level));
                       navigator.say(tr("Le niveau a été exporté dans « %1 ».").arg(QDir::toNativeSeparators(path)),
                                     Tone::News);
                   } catch (const UserError& error) {
                       navigator.say(error.saving(path).sentence(), Tone::Failure);
                   }
               });
}

void LevelMenu::askToRemove()
{
    askToDelete({tr("Supprimer ce niveau ?"), tr("« %1 » ira à la corbeille.").arg(m_saved.title()), ItemKind::Level,
                 m_saved.fileVersion.id},
                m_services, m_tile, [this](QDate today) {
                    m_library.fileStore().remove(m_saved.fileVersion, today);
                    emit libraryChanged();
                });
}

} // namespace recre::snake
