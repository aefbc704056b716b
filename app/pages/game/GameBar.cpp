#include "app/pages/game/GameBar.h"
#include "app/pages/game/WaitingBar.h"
#include "app/pages/profiles/ChildButtons.h"
#include "core/play/TickDriver.h"

namespace recre {

GameBar::GameBar(const Frontend& frontend, GameSession::Mode mode, Page& page, Services& services)
    : TopBar(mode == GameSession::Mode::Play ? tr("Accueil") : tr("Retour"), frontend.game().title()), m_page(page),
      m_variant(addLeft(new Button({}, Glyph::Sliders), 4)), m_waiting(new WaitingBar(services.profiles)),
      m_speaker(new SpeakerButton(page, services.voice))
{
    addInMiddle(m_waiting);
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

    addCommand(Command::Pause, new Button(tr("Pause"), Glyph::Pause), 6);
    addCommand(Command::Undo, new Button(tr("Annuler", "undo"), Glyph::Undo), 0);
    addCommand(Command::Redo, new Button(tr("Rétablir"), Glyph::Redo), 0);
    addCommand(Command::Restart, new Button(tr("Recommencer"), Glyph::Restart), 0);
    addCommand(Command::Hint, new Button(tr("Indice"), Glyph::Bulb), 3);
    addCommand(Command::Edit, new Button(tr("Modifier"), Glyph::Pencil), 1);
    addCommand(Command::NewGame, new Button(tr("Nouvelle partie"), Glyph::Plus), 5);
    m_help = addRight(new Button(tr("Règles"), Glyph::Question), 0)->onClick([&page] { emit page.helpRequested(); });
    addRight(m_speaker, 0);
}

void GameBar::refresh(const GamePresenter& presenter)
{
    bool needsFit = m_variant->accessibleName() != presenter.session().variant().name;
    constexpr int longestShortName = 18;
    const QString shortName = presenter.session().variant().name.section(',', 0, 0);
    m_variant->setShortLabel(shortName.size() <= longestShortName && width() > em(55) ? shortName : QString());
    m_variant->setLabel(presenter.session().variant().name);
    const bool isWordless = presenter.isWordless();
    if (std::exchange(m_wasWordless, isWordless) != isWordless) {
        m_variant->setHidden(isWordless);
        m_help->setHidden(isWordless);
        m_speaker->setWanted(isWordless);
        setWordless(isWordless);
    }

    // The faces get what the title and nine buttons leave.
    const int room = width() - em(9) - 9 * (targetEm(2.8) + em(0.6));
    needsFit = m_waiting->present(presenter.waiting(), room, isWordless) || needsFit;

    const auto relabel = [&needsFit](Button* button, const QString& label, Glyph glyph) {
        if (button->accessibleName() != label) {
            button->setIcon(glyphIcon(glyph));
            button->setLabel(label);
            needsFit = true;
        }
    };
    const auto* ticks = qobject_cast<TickDriver*>(&presenter.driver());
    const bool isPaused = ticks != nullptr && ticks->state() == TickDriver::State::Paused;
    const bool restarts = presenter.session().hasSingleDeal();
    for (const auto [command, button] : m_commands) {
        if (command == Command::NewGame)
            relabel(button, restarts ? tr("Recommencer") : tr("Nouvelle partie"),
                    restarts ? Glyph::Restart : Glyph::Plus);
        else if (command == Command::Pause)
            relabel(button, isPaused ? tr("Reprendre") : tr("Pause"), isPaused ? Glyph::Play : Glyph::Pause);
        const bool shown = isShown(command, presenter);
        needsFit = needsFit || button->isHidden() == shown;
        button->setVisible(shown);
        button->setEnabled(m_page.can(command));
    }
    if (needsFit)
        fit();
}

/// Undo, Redo, Hint and Pause stay visible while disabled, so that the bar does not shift at each move.
bool GameBar::isShown(Command command, const GamePresenter& presenter) const
{
    const GameModel& model = presenter.model();
    const bool allowsHelp = presenter.session().allowsHelp();
    switch (command) {
    case Command::Undo:
    case Command::Redo:
        return allowsHelp && model.offersUndo() && !presenter.isWordless() &&
               (!model.isOver() || m_page.can(Command::Undo));
    case Command::Hint:
        return allowsHelp && presenter.texts().offersHints() && !model.isOver();
    case Command::Restart:
        return presenter.isWordless() && model.game().traits().maxSeats == 1 && !model.isOver();
    case Command::Pause:
        return qobject_cast<TickDriver*>(&presenter.driver()) != nullptr && !model.isOver();
    case Command::NewGame:
        // The end panel has its own button for a new game.
        return m_page.can(command) && !presenter.session().summary();
    default:
        return m_page.can(command);
    }
}

void GameBar::addCommand(Command command, Button* button, int keep)
{
    addRight(button, keep)->onClick([this, command] { m_page.run(command); });
    m_commands.push_back({command, button});
}

} // namespace recre
