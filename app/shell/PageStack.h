#pragma once

#include "app/kit/widgets/FullScreenButton.h"
#include "app/pages/adults/AdultsPage.h"
#include "app/pages/family/FamilyPage.h"
#include "app/pages/game/GamePage.h"
#include "app/pages/home/HomePage.h"
#include "app/pages/setup/SetupPage.h"

#include <QPointer>
#include <QStackedWidget>

namespace recre {

/// The window's QStackedWidget. It builds each page when the Router first asks for it.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(Frontends frontends, ExchangeScheduler& exchanges, Services& services);

    Page* current() const { return qobject_cast<Page*>(currentWidget()); }

    /// Shows the ordinary home page, a small child's, or the faces if a pupil must first take the computer.
    void showHome();
    void showWelcome();
    /// Asks for no code: the Router does.
    void showAdults(AdultsTab tab);
    bool showsAdults() const { return m_adults && current() == m_adults; }
    void showPlayers();
    void showFamily(FamilyTab tab);
    void showTreasures(ProfileId person);
    void showTournament();
    void showSetUp(const Game& game, const SetUpRequest& request);
    void showEditor(const Game& game, const std::optional<Setup>& setup);
    /// Shows a session on its game's page. A trial, a replay or a tournament game gets a temporary page instead, which
    /// goes back to the current one.
    void showSession(const std::shared_ptr<GameSession>& session);

    /// Runs `then` once the player has dealt with any unsaved work.
    void leave(const std::function<void()>& then);
    /// Deletes the hidden game pages, after a change of profile. Their games are stored.
    void dropGames();
    /// Like dropGames(), after leaving any game or set-up page for the home page.
    void closeGames();
    /// Updates the current page after profiles, decks or levels have changed.
    void refresh();

    void showFullScreenButtons(bool areShown);

    /// A function that shows the current page, in its current state, in another stack. Used on a change of language.
    using Bookmark = std::function<void(PageStack&)>;
    Bookmark bookmark() const;

signals:
    void codeRequested();
    void leaveFullScreenRequested();
    void commandsChanged();
    void helpRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct GamePages {
        QPointer<GamePage> play;
        QPointer<EditorPage> editor;
    };

    template <typename P>
    P* adopt(P* page)
    {
        addWidget(page);
        connect(page, &Page::commandsChanged, this, &PageStack::commandsChanged);
        connect(page, &Page::helpRequested, this, &PageStack::helpRequested);
        connect(page, &Page::backRequested, this, &PageStack::goBack);
        for (FullScreenButton* button : page->template findChildren<FullScreenButton*>()) {
            connect(button, &Button::clicked, this, &PageStack::leaveFullScreenRequested);
            button->setVisible(m_showsFullScreenButtons);
        }
        return page;
    }

    const Frontend& frontendOf(const Game& game) const;
    SetupPage& setupPageOf(const Game& game);
    void showTemporary(const std::shared_ptr<GameSession>& session);
    Bookmark bookmarkOf(Page* page) const;
    void bringToFront(Page* page);
    void showPassing(Page* page);
    bool isHome() const;
    void goBack();
    void discard(Page* page);

    Frontends m_frontends;
    ExchangeScheduler& m_exchanges;
    Services& m_services;
    bool m_showsFullScreenButtons = false;
    QPointer<HomePage> m_home;
    QPointer<Page> m_childHome;
    /// A page that is deleted as soon as it is left.
    QPointer<Page> m_passing;
    QPointer<AdultsPage> m_adults;
    QPointer<Page> m_players;
    QPointer<FamilyPage> m_family;
    QPointer<Page> m_tournament;
    std::map<const Game*, GamePages> m_games;
    /// The set-up page is kept until a game starts, or the player leaves for anything but that game's editor.
    QPointer<SetupPage> m_setup;
    QPointer<Page> m_beforeSetup;
    QPointer<GamePage> m_temporary;
    /// The page that the temporary page goes back to.
    QPointer<Page> m_beforeTemporary;
};

} // namespace recre
