#include "app/games/snake/editor/LevelEditor.h"

#include "app/games/snake/editor/EditorPanel.h"
#include "app/games/snake/editor/Repairs.h"
#include "app/games/snake/editor/ToolIcons.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Style.h"
#include "app/kit/widgets/Dialog.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/play/UserError.h"

#include <QMenu>
#include <QShortcut>

namespace recre::snake {
namespace {

constexpr std::chrono::seconds draftDelay{1};

EditorState copyOf(Level level, const QString& name)
{
    level.name = LevelLibrary::nameOfCopy(name);
    return {EditableLevel(level)};
}

} // namespace

LevelEditor::LevelEditor(Services& services, const std::shared_ptr<Document>& document)
    : m_services(services), m_library(services.dataFolder),
      m_document(document ? document : std::make_shared<Document>()), m_editorPanel(new EditorPanel(*m_document))
{
    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 1, 1.4, 1.4});
    setSpacing(column, 1);
    column->addWidget(createBar());
    column->addWidget(m_editorPanel, 1);
    setFocusProxy(m_editorPanel);

    m_nextDraft.setSingleShot(true);
    m_nextDraft.setInterval(draftDelay);
    connect(&m_nextDraft, &QTimer::timeout, this, &LevelEditor::keepDraft);
    connect(m_document.get(), &Document::settled, this, &LevelEditor::follow);
    if (document) {
        m_draft = DraftFile::latestAbandoned(m_library);
        if (!m_draft)
            m_draft = DraftFile::empty(m_library);
        document->announce();
    }
}

LevelEditor::~LevelEditor()
{
    m_document->endStroke();
    m_document->disconnect();
    // The panel uses the document, a member that would otherwise be destroyed first.
    delete m_editorPanel;
    if (!m_draft)
        return;
    try {
        m_draft->keep(m_document->work());
    } catch (const UserError& error) {
        qWarning("%s", error.what());
    }
}

void LevelEditor::edit(const std::optional<Setup>& setup)
{
    if (!setup) {
        EditorState work;
        m_draft.reset();
        m_draft = DraftFile::latestAbandoned(m_library);
        if (!m_draft || !m_services.navigator.attempt([&] { work = m_draft->read(); }))
            m_draft = DraftFile::empty(m_library);
        m_document->open(std::move(work));
        return;
    }
    const Options options = Options::fromJson(setup->options);
    if (const ShippedLevel* shipped = findShippedLevel(options.shipped))
        open(copyOf(options.level, displayName(*shipped)));
    else
        open({EditableLevel(options.level), m_library.find(options.level).value_or(SavedLevel{}).fileVersion});
}

bool LevelEditor::can(Command command) const
{
    return command == Command::NewGame ||
           (command == Command::Save && m_document->isPlayable() && !m_document->isSaved()) ||
           (command == Command::Undo && m_document->history().canUndo()) ||
           (command == Command::Redo && m_document->history().canRedo());
}

void LevelEditor::run(Command command)
{
    if (command == Command::NewGame)
        replaceWith({});
    else if (command == Command::Save)
        m_services.navigator.attempt([this] { save(); });
    else if (command == Command::Undo)
        m_document->undo();
    else if (command == Command::Redo)
        m_document->redo();
}

const Game* LevelEditor::game() const
{
    return &snake::game();
}

void LevelEditor::confirmLeaving(const std::function<void()>& leave)
{
    const auto close = [this, leave] {
        m_nextDraft.stop();
        if (const auto draft = std::exchange(m_draft, std::nullopt))
            draft->drop();
        leave();
    };
    m_document->endStroke();
    if (!m_document->isModified()) {
        close();
        return;
    }
    auto* dialog = new Dialog(tr("Enregistrer ce niveau ?"), tr("Enregistrer"), window());
    dialog->content()->addWidget(
        new Label(TextRole::Body, tr("Sinon, vos derniers changements à « %1 » seront perdus.")
                                      .arg(LevelLibrary::titleOf(m_document->editableLevel().outline()))));
    dialog->onAction([this] { save(); });
    connect(dialog, &Dialog::accepted, this, close);
    const QPushButton* discard =
        dialog->buttons()->addButton(tr("Ne pas enregistrer"), QDialogButtonBox::DestructiveRole);
    connect(discard, &QPushButton::clicked, this, [dialog, close] {
        dialog->reject();
        close();
    });
    dialog->open();
}

void LevelEditor::goBack()
{
    // Called later, once the player has had the chance to save.
    const auto withSaved = [document = m_document](const Setup& setup) {
        return document->isSaved() ? SnakeGame::withLevel(setup, document->editableLevel().level()) : setup;
    };
    m_services.navigator.setUp(snake::game(), {.change = withSaved});
}

TopBar* LevelEditor::createBar()
{
    auto* bar = new TopBar(tr("Niveaux"), tr("Éditeur"));
    bar->backButton()->onClick([this] { goBack(); });
    Button* create = bar->addLeft(new Button(tr("Nouveau"), Glyph::Plus), 3);
    create->onClick(
        [create, menu = createNewMenu()] { menu->popup(create->mapToGlobal(create->rect().bottomLeft())); });

    const auto addCommand = [this, bar](Command command, Button* button, int keep) {
        m_buttons[command] = bar->addRight(button, keep)->onClick([this, command] { run(command); });
    };
    addCommand(Command::Undo, new Button(tr("Annuler", "undo"), Glyph::Undo), 0);
    addCommand(Command::Redo, new Button(tr("Rétablir"), Glyph::Redo), 0);
    addCommand(Command::Save, new Button(tr("Enregistrer"), Glyph::Check), 4);

    const auto addTrial = [this, bar](Button* button, SeatType player, const QKeySequence& key, int keep) {
        bar->addRight(button, keep)->onClick([this, player] { tryOut(player); });
        new QShortcut(key, this, button, &Button::click);
        return m_trials.emplace_back(button);
    };
    auto* computer = new Button(tr("Essai par l’ordinateur"));
    computer->setIcon(
        drawnIcon([](QPainter& painter, const QRectF& rect) { paintSign(painter, rect, Sign::Computer); }));
    addTrial(computer, {BotLevel::Expert}, Qt::CTRL | Qt::SHIFT | Qt::Key_T, 1);
    Style::setAccent(addTrial(new Button(tr("Essayer"), Glyph::Play), {}, Qt::CTRL | Qt::Key_T, 5), Hue::Green);
    return bar;
}

QMenu* LevelEditor::createNewMenu()
{
    auto* menu = new QMenu(this);
    menu->setAccessibleName(tr("Nouveau"));
    menu->addAction(tr("Une grille vide"), this, [this] { replaceWith({}); });
    QMenu* endless = menu->addMenu(tr("Une copie d’un niveau classique"));
    QMenu* campaign = menu->addMenu(tr("Une copie d’un niveau de la campagne"));
    for (const ShippedLevel& shipped : shippedLevels()) {
        (shipped.isCampaign() ? campaign : endless)
            ->addAction(withoutMnemonic(displayName(shipped)), this,
                        [this, &shipped] { replaceWith(copyOf(shipped.level, displayName(shipped))); });
    }
    menu->addAction(tr("Une copie d’un fichier…"), this, [this] {
        askForFile({.title = tr("Ouvrir un niveau"), .filter = tr("Niveaux de Snake (*.json);;Tous les fichiers (*)")},
                   this, [this](const QString& path) { m_services.navigator.attempt([&] { openFile(path); }); });
    });
    return menu;
}

void LevelEditor::open(EditorState work)
{
    m_draft.reset();
    m_services.navigator.attempt([this] {
        const auto latestAbandoned = DraftFile::latestAbandoned(m_library);
        if (const auto name = latestAbandoned ? latestAbandoned->saveAsLevel() : std::nullopt)
            m_services.navigator.say(
                tr("Votre brouillon a été rangé dans « Mes niveaux », sous le nom « %1 ».").arg(*name), Tone::News);
    });
    m_draft = DraftFile::empty(m_library);
    m_document->open(std::move(work));
    setFocus();
}

void LevelEditor::openFile(const QString& path)
{
    try {
        const Reading reading = readLevelFile(path);
        confirmLeaving([this, reading, path] {
            open({EditableLevel(reading.level)});
            warnAboutRepairs(m_services.navigator, QFileInfo(path).fileName(), reading.warnings);
        });
    } catch (const UserError& error) {
        throw error.opening(path);
    }
}

void LevelEditor::replaceWith(const EditorState& work)
{
    confirmLeaving([this, work] { open(work); });
}

void LevelEditor::save()
{
    if (m_document->saveTo(m_library) == Document::Saved::AsCopy)
        m_services.navigator.say(
            tr("Une autre fenêtre a modifié ce niveau. Sa version est gardée, et la vôtre est enregistrée sous le nom « %1 ».")
                .arg(m_document->editableLevel().outline().name),
            Tone::Warning);
    else if (!m_document->editableLevel().lonePortals().empty())
        m_services.navigator.say(tr("Le niveau est enregistré, sauf les portails qui n’ont pas de sortie."),
                                 Tone::Warning);
}

void LevelEditor::tryOut(SeatType player)
{
    m_document->endStroke();
    if (!m_document->isPlayable())
        return;
    keepDraft();
    // The computer plays the other snakes, so that all that were drawn are there.
    std::vector players(m_document->editableLevel().outline().snakes.size(), SeatType{BotLevel::Normal});
    players.front() = player;
    m_services.navigator.tryOut(snake::game().setupFor({m_document->editableLevel().level()}, players));
}

void LevelEditor::follow()
{
    for (const auto& [command, button] : m_buttons)
        button->setEnabled(can(command));
    for (Button* trial : m_trials)
        trial->setEnabled(m_document->isPlayable());
    emit commandsChanged();
    if (!m_document->isModified())
        keepDraft();
    else if (!m_nextDraft.isActive())
        m_nextDraft.start();
}

void LevelEditor::keepDraft()
{
    m_nextDraft.stop();
    if (m_draft && m_document->isModified())
        m_services.navigator.attempt([this] { m_draft->keep(m_document->work()); });
    else if (m_draft)
        m_draft->drop();
}

} // namespace recre::snake
