#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/input/Keycaps.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

class Canvas;

/// The « Règles du jeu » dialog: each game's rules and keys, beside its picture.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens on `game`, or on the first one if it is null.
    HelpDialog(Frontends frontends, const Game* game, const Services& services, QWidget* parent);

private:
    void showGame(const Frontend& frontend);

    const Services& m_services;
    Canvas* m_picture;
    Keycaps* m_keys;
    Label* m_controls;
    Label* m_rules;
};

void showAbout(QWidget* parent);

} // namespace recre
