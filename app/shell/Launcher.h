#pragma once

#include "app/shell/Pages.h"

namespace recre {

/// Decides what opens when the player picks a game, a code or a file, and tells of what is refused.
class Launcher : public QObject, public Navigator {
    Q_OBJECT

public:
    Launcher(Frontends frontends, Services& services) : m_frontends(frontends), m_services(services) {}

    void setPages(Pages* pages) { m_pages = pages; }

    /// As its home card does: resumes it, or starts the variant last chosen.
    void open(const Game& game);
    void openChallenge();

    void goHome() override;
    void play(const Setup& setup) override;
    void playDeal(const Setup& setup, const std::function<void()>& then = {}) override;
    void showLobby(const Game& game) override;
    void edit(const Game& game, const std::optional<Setup>& setup) override;
    void tryOut(const Setup& setup) override;
    void replay(const Record& record) override;
    bool openFile(const QString& path) override;
    void say(const QString& message, Tone tone) override { emit said(message, tone); }

signals:
    void said(const QString& message, recre::Tone tone);
    /// What was said before no longer applies.
    void movedOn();

private:
    /// The game of that variant that is in progress or was set aside, or else a new deal.
    std::unique_ptr<GameModel> waitingOrNew(const Setup& setup) const;
    std::unique_ptr<GameModel> startAfresh(const Setup& setup) const;
    Record freshRecord(const Setup& setup) const;
    /// A code or a file may bring back a deal whose cards or solution the player has seen.
    Record markedIfKnown(Record record) const;
    void storeChoice(const Setup& setup, const Record& opened);
    bool resume(const Game& game, const QString& slot, QDate challengeDay);
    void openSavedGame(const QString& path);
    /// Shows a game that has been loaded whole, once the present page may be left.
    void show(std::unique_ptr<GameModel> model, const std::function<void()>& then = {});

    Frontends m_frontends;
    Services& m_services;
    Pages* m_pages = nullptr;
};

} // namespace recre
