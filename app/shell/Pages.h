#pragma once

#include "app/pages/family/FamilyPage.h"
#include "app/pages/game/GamePage.h"
#include "app/pages/home/HomePage.h"
#include "app/pages/setup/SetupPage.h"

#include <QPointer>
#include <QStackedWidget>

namespace recre {

/// The stack of pages. Each is built when it is first opened.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(Frontends frontends, Services& services);

    Page* current() const { return qobject_cast<Page*>(currentWidget()); }

    void showHome();
    void showPlayers();
    void showFamily(FamilyTab tab);
    void showTournament();
    void showSetUp(const Game& game, const SetUpRequest& request);
    void showEditor(const Game& game, const std::optional<Setup>& setup);
    /// On its game's page, in place of the one that was there. A trial, a replay or a bout goes back to the present
    /// page.
    void showSession(const std::shared_ptr<GameSession>& session);

    /// Runs `then` once no page objects to being left.
    void leave(const std::function<void()>& then);
    /// Forgets the games, which are stored: they were somebody else's.
    void dropGames();
    /// Also leaves the game or the set-up page that is on show, for the home page.
    void closeGames();
    /// After profiles, decks or levels have come in behind the back of the page on show.
    void refresh();

    /// Brings what is on show now, as it is, to the front of another stack.
    using Bookmark = std::function<void(Pages&)>;
    Bookmark bookmark() const;

    const Frontend& frontendOf(const Game& game) const;

signals:
    void homeCreated(recre::HomePage* home);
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
        connect(page, &Page::commandsChanged, this, &Pages::commandsChanged);
        connect(page, &Page::helpRequested, this, &Pages::helpRequested);
        connect(page, &Page::backRequested, this, &Pages::goBack);
        return page;
    }

    SetupPage& setupPageOf(const Game& game);
    void showGuest(const std::shared_ptr<GameSession>& session);
    Bookmark bookmarkOf(Page* page) const;
    void bringToFront(Page* page);
    void goBack();
    void discard(Page* page);

    Frontends m_frontends;
    Services& m_services;
    QPointer<HomePage> m_home;
    QPointer<Page> m_players;
    QPointer<FamilyPage> m_family;
    QPointer<Page> m_tournament;
    std::map<const Game*, GamePages> m_games;
    /// It lasts until a game starts, or the player leaves for anything but that game's editor.
    QPointer<SetupPage> m_setup;
    QPointer<Page> m_beforeSetup;
    QPointer<GamePage> m_guest;
    /// The page that the guest goes back to.
    QPointer<Page> m_host;
};

} // namespace recre
