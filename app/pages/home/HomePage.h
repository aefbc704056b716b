#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Tile;

/// A card for each game and one for the daily challenge.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(Frontends frontends, Services& services);

    void enter() override;

signals:
    void gameChosen(const recre::Game& game);
    void challengeChosen();
    void playersRequested();
    void codeRequested();
    void recordsRequested();
    void settingsRequested();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createHeader();
    void refresh();
    void showChallenge(const std::vector<WaitingGame>& waiting);
    QString playedText(const Frontend& frontend) const;
    static QString resumeText(const WaitingGame& game, bool countsMoves);

    Frontends m_frontends;
    Services& m_services;
    QGridLayout* m_grid;
    std::array<QHBoxLayout*, 2> m_header;
    QWidget* m_tools;
    int m_columns = 0;
    std::vector<Tile*> m_cards;
    Tile* m_challenge = nullptr;
    QTimer m_midnight;
};

} // namespace recre
