#include "app/pages/game/GameBar.h"

namespace recre {

GameBar::GameBar(const Frontend& frontend, GameSession::Mode mode, Page& page)
    : TopBar(mode == GameSession::Mode::Play ? tr("Accueil") : tr("Retour"), frontend.game().title()), m_page(page),
      m_variant(addLeft(new Button({}, Glyph::Sliders), 4))
{
    backButton()->onClick([&page] { page.goBack(); });
    m_variant->setObjectName("variant");

    if (mode == GameSession::Mode::Play) {
        m_variant->setAccessibleDescription(tr("Choisir qui joue, et à quoi"));
        m_variant->onClick([&page] { page.run(Command::SetUp); });
    } else {
        // Outside normal play, the button only displays the variant's name.
        m_variant->setFlat(true);
        m_variant->setFocusPolicy(Qt::NoFocus);
        m_variant->setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    addCommand(Command::Undo, new Button(tr("Annuler", "undo"), Glyph::Undo), 0);
    addCommand(Command::Redo, new Button(tr("Rétablir"), Glyph::Redo), 0);
    addCommand(Command::Hint, new Button(tr("Indice"), Glyph::Bulb), 3);
    addCommand(Command::Edit, new Button(tr("Modifier"), Glyph::Pencil), 1);
    addCommand(Command::NewGame, new Button(tr("Nouvelle partie"), Glyph::Plus), 5);
    Button* help = addRight(new Button(tr("Règles"), Glyph::Question), 0);
    help->onClick([&page] { emit page.helpRequested(); });
}

void GameBar::refresh(const GamePresenter& presenter)
{
    bool needsFit = m_variant->accessibleName() != presenter.session().variant().name;
    constexpr int longestShortName = 18;
    const QString shortName = presenter.session().variant().name.section(',', 0, 0);
    m_variant->setShortLabel(shortName.size() <= longestShortName && width() > em(55) ? shortName : QString());
    m_variant->setLabel(presenter.session().variant().name);
    for (const auto [command, button] : m_commands) {
        const bool allowsHelp = presenter.session().allowsHelp();
        bool isShown = m_page.can(command);
        // Undo, Redo and Hint stay visible while disabled, so that the bar does not shift at each move.
        if (command == Command::Undo || command == Command::Redo)
            isShown = allowsHelp && presenter.model().offersUndo();
        else if (command == Command::Hint)
            isShown = allowsHelp && presenter.texts().offersHints() && !presenter.model().isOver();
        if (command == Command::NewGame) {
            // The end panel has its own button for a new game.
            isShown = isShown && !presenter.session().summary();
            const QString label = presenter.session().hasSingleDeal() ? tr("Recommencer") : tr("Nouvelle partie");
            if (button->accessibleName() != label) {
                button->setIcon(glyphIcon(presenter.session().hasSingleDeal() ? Glyph::Restart : Glyph::Plus));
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

} // namespace recre
