#include "app/pages/game/GameBar.h"

#include "app/kit/widgets/Label.h"

#include <QMenu>

namespace recre {

GameBar::GameBar(const Frontend& frontend, Session::Mode mode, Page& page, Navigator& navigator)
    : TopBar(mode == Session::Mode::Play ? tr("Accueil") : tr("Retour"), frontend.game().title()), m_frontend(frontend),
      m_page(page), m_navigator(navigator), m_variant(addLeft(new Button({}), 4))
{
    backButton()->onClick([&page] { page.goBack(); });
    m_variant->setObjectName("variant");

    if (mode == Session::Mode::Play) {
        m_variant->setMenu(new QMenu(m_variant));
        connect(m_variant->menu(), &QMenu::aboutToShow, this, &GameBar::fillMenu);
    } else {
        // It only names the variant.
        m_variant->setFlat(true);
        m_variant->setFocusPolicy(Qt::NoFocus);
        m_variant->setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    addCommand(Command::Undo, new Button(tr("Annuler", "undo"), Glyph::Undo), 0);
    addCommand(Command::Redo, new Button(tr("Rétablir"), Glyph::Redo), 0);
    addCommand(Command::Hint, new Button(tr("Indice"), Glyph::Bulb), 3);
    addCommand(Command::Replay, new Button(tr("Revoir"), Glyph::Play), 6);
    addCommand(Command::Edit, new Button(tr("Modifier"), Glyph::Pencil), 1);
    addCommand(Command::NewGame, new Button(tr("Nouvelle partie"), Glyph::Plus), 5);
}

void GameBar::refresh(const Session& session)
{
    bool needsFit = m_variant->accessibleName() != session.variant().name;
    m_setup = session.model().setup();
    constexpr int longestShortName = 18;
    const QString shortName = session.variant().name.section(',', 0, 0);
    m_variant->setShortLabel(shortName.size() <= longestShortName && width() > em(55) ? shortName : tr("Variante"));
    m_variant->setLabel(session.variant().name);
    for (const auto [command, button] : m_commands) {
        const bool isPlayed = session.mode() != Session::Mode::Replay;
        bool isShown = m_page.can(command);
        // These three stay in place while they cannot be used, so that the bar does not jump at each move.
        if (command == Command::Undo || command == Command::Redo)
            isShown = isPlayed && session.model().offersUndo();
        else if (command == Command::Hint)
            isShown = isPlayed && session.commentary().offersHints() && !session.model().isOver();
        if (command == Command::NewGame) {
            const QString label = session.hasSingleDeal() ? tr("Recommencer") : tr("Nouvelle partie");
            if (button->accessibleName() != label) {
                button->setIcon(glyphIcon(session.hasSingleDeal() ? Glyph::Restart : Glyph::Plus));
                button->setLabel(label);
                needsFit = true;
            }
        }
        needsFit = needsFit || button->isHidden() == isShown;
        button->setVisible(isShown);
        button->setEnabled(m_page.can(command));
    }
    if (needsFit)
        fit();
}

void GameBar::addCommand(Command command, Button* button, int keep)
{
    addRight(button, keep)->onClick([this, command] { m_page.run(command); });
    m_commands.push_back({command, button});
}

void GameBar::fillMenu()
{
    QMenu* menu = m_variant->menu();
    menu->clear();
    const Game& game = m_frontend.game();
    const QString currentKey = game.variant(m_setup).key;
    for (const Setup& preset : m_frontend.presets(m_setup)) {
        const Variant variant = game.variant(preset);
        QAction* action =
            menu->addAction(withoutMnemonic(variant.name), this, [this, preset] { m_navigator.play(preset); });
        action->setCheckable(variant.key == currentKey);
        action->setChecked(variant.key == currentKey);
    }
    menu->addSeparator();
    if (m_page.can(Command::Levels))
        menu->addAction(m_frontend.description().lobbyName + u'…', this, [this] { m_page.run(Command::Levels); });
    menu->addAction(tr("Personnaliser…"), this, [this] { m_page.run(Command::Options); });
}

} // namespace recre
