#include "app/pages/game/GameBar.h"

#include "app/kit/widgets/Label.h"

#include <QMenu>

namespace recre {

GameBar::GameBar(const Frontend& frontend, Sitting::Mode mode, Page& page, Services& services)
    : TopBar(mode == Sitting::Mode::Play ? tr("Accueil") : tr("Retour"), frontend.game().title()), m_frontend(frontend),
      m_page(page), m_services(services), m_variant(addLeft(new Button({}), 4))
{
    backButton()->onClick([&page] { page.goBack(); });
    m_variant->setObjectName("variant");

    if (mode == Sitting::Mode::Play) {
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
    // The goal and the keys are there when the side panel has no room for them.
    Button* help = addRight(new Button(tr("Règles"), Glyph::Question), 0);
    help->onClick([&page] { emit page.helpRequested(); });
}

void GameBar::refresh(const Session& session)
{
    bool needsFit = m_variant->accessibleName() != session.sitting().variant().name;
    m_sitting = &session.sitting();
    constexpr int longestShortName = 18;
    const QString shortName = session.sitting().variant().name.section(',', 0, 0);
    m_variant->setShortLabel(shortName.size() <= longestShortName && width() > em(55) ? shortName : tr("Variante"));
    m_variant->setLabel(session.sitting().variant().name);
    for (const auto [command, button] : m_commands) {
        const bool isPlayed = session.sitting().mode() != Sitting::Mode::Replay;
        bool isShown = m_page.can(command);
        // These three stay in place while they cannot be used, so that the bar does not jump at each move.
        if (command == Command::Undo || command == Command::Redo)
            isShown = isPlayed && session.model().offersUndo();
        else if (command == Command::Hint)
            isShown = isPlayed && session.commentary().offersHints() && !session.model().isOver();
        if (command == Command::NewGame) {
            const QString label = session.sitting().hasSingleDeal() ? tr("Recommencer") : tr("Nouvelle partie");
            if (button->accessibleName() != label) {
                button->setIcon(glyphIcon(session.sitting().hasSingleDeal() ? Glyph::Restart : Glyph::Plus));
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
    qDeleteAll(menu->findChildren<QMenu*>());
    const Game& game = m_frontend.game();
    const QString currentKey = m_sitting->variant().key;
    for (const Setup& preset : m_frontend.presets(m_sitting->model().setup())) {
        const Variant variant = game.variant(preset);
        QAction* action =
            menu->addAction(withoutMnemonic(variant.name), this, [this, preset] { m_services.navigator.play(preset); });
        action->setCheckable(variant.key == currentKey);
        action->setChecked(variant.key == currentKey);
    }
    menu->addSeparator();
    addWaitingGames(menu);
    if (m_page.can(Command::Levels))
        menu->addAction(m_frontend.description().lobbyName + u'…', this, [this] { m_page.run(Command::Levels); });
    menu->addAction(tr("Personnaliser…"), this, [this] { m_page.run(Command::Options); });
}

void GameBar::addWaitingGames(QMenu* menu)
{
    constexpr int listed = 15;
    const auto games = m_services.sittings.others(*m_sitting, listed);
    if (games.empty())
        return;
    QMenu* waiting = menu->addMenu(tr("Parties en cours"));
    for (const auto& [game, seating] : games) {
        waiting->addAction(withoutMnemonic(describe(game, seating)), this,
                           [this, version = game.version] { m_services.navigator.resume(version); });
    }
}

QString GameBar::describe(const WaitingGame& game, const Seating& seating) const
{
    QStringList parts{m_frontend.game().variant(seating.setup).name};
    if (game.challengeDay.isValid())
        parts << locale().toString(game.challengeDay, QLocale::ShortFormat);
    if (seating.setup.personCount() > 1) {
        QStringList names;
        for (const SitterLabel& sitter : SitterLabel::allOf(seating.roster, m_services.profiles))
            names << sitter.name;
        parts << locale().createSeparatedList(names);
    }
    parts << (m_frontend.description().countsMoves ? tr("%n coups", nullptr, game.moves) : clockText(game.playTime));
    if (game.place == WaitingGame::Place::Abandoned)
        parts << tr("abandonnée");
    return parts.join(" · ");
}

} // namespace recre
