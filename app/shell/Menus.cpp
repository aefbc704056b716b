#include "app/shell/Menus.h"

namespace recre {

Menus::Menus(QWidget* parent) : QMenuBar(parent)
{
    setAccessibleName(tr("Menus"));
    addGameMenu();
    addOtherMenus();
}

void Menus::showState(const Page* page, const State& state)
{
    for (const auto& [command, action] : m_commands)
        action->setEnabled(page != nullptr && page->can(command));
    const auto [newGame, back] = page != nullptr ? page->wording() : Page::Wording{};
    m_commands[Command::NewGame]->setText(newGame.isEmpty() ? tr("&Nouvelle partie") : newGame);
    m_back->setText(back.isEmpty() ? tr("&Accueil") : back);
    const bool isWordless = page != nullptr && page->isWordless();
    for (QAction* action : m_forReaders)
        action->setDisabled(isWordless);

    m_family->setText(state.isClass ? tr("Notre cla&sse") : tr("Notre &famille"));
    m_mute->setChecked(state.isMuted);
    m_fullScreen->setChecked(state.isFullScreen);
    setHidden(state.isFullScreen || isWordless);
}

void Menus::addGameMenu()
{
    QMenu* game = addMenu(tr("&Partie"));
    addCommand(game, tr("&Nouvelle partie"), {"Ctrl+N"}, Command::NewGame);
    addCommand(game, tr("&Recommencer"), {"Ctrl+R", "F5"}, Command::Restart);
    addCommand(game, tr("Reprendre la partie a&bandonnée"), {}, Command::TakeBack);
    addCommand(game, tr("Échanger &les places"), {}, Command::SwapSeats);
    addCommand(game, tr("&Joueurs et niveaux…"), {"Ctrl+L"}, Command::SetUp);
    addCommand(game, tr("&Plus d’options…"), {"Ctrl+P"}, Command::Options);
    addCommand(game, tr("&Modifier le niveau"), {"Ctrl+E"}, Command::Edit);
    addCommand(game, tr("Revoir la par&tie"), {}, Command::Replay);
    game->addSeparator();
    QAction* open = addSignal(game, tr("&Ouvrir un niveau ou une partie…"), {"Ctrl+O"}, &Menus::openRequested);
    addCommand(game, tr("&Enregistrer…"), {"Ctrl+S"}, Command::Save);
    QAction* code = addSignal(game, tr("Saisir un &code…"), {"Ctrl+K"}, &Menus::codeRequested);
    game->addSeparator();
    m_back = addSignal(game, tr("&Accueil"), {"Esc"}, &Menus::backRequested);
    m_family = addSignal(game, {}, {}, &Menus::familyRequested);
    QAction* adults = addEntry(game, tr("Espace a&dultes"), {"Alt+C"});
    connect(adults, &QAction::triggered, this, [this] { emit adultsRequested(AdultsTab::FollowUp); });
    m_forReaders = {open, code, m_family, adults};
    addSignal(game, tr("&Quitter"), {"Ctrl+Q"}, &Menus::quitRequested);
}

void Menus::addOtherMenus()
{
    QMenu* edit = addMenu(tr("É&dition"));
    addCommand(edit, tr("&Annuler", "undo"), {"Ctrl+Z"}, Command::Undo);
    addCommand(edit, tr("&Rétablir"), {"Ctrl+Y", "Ctrl+Shift+Z"}, Command::Redo);
    edit->addSeparator();
    addCommand(edit, tr("&Indice"), {"Ctrl+H"}, Command::Hint);
    addCommand(edit, tr("Montrer la &solution"), {}, Command::Solve);
    addCommand(edit, tr("&Copier le code de la partie"), {"Ctrl+C"}, Command::CopyCode);
    edit->addSeparator();
    m_forReaders.push_back(addEntry(edit, tr("Ré&glages…"), {"Ctrl+,"}));
    connect(m_forReaders.back(), &QAction::triggered, this, [this] { emit adultsRequested(AdultsTab::Settings); });

    QMenu* view = addMenu(tr("A&ffichage"));
    m_fullScreen = addEntry(view, tr("&Plein écran"), {"F11"});
    m_fullScreen->setCheckable(true);
    connect(m_fullScreen, &QAction::triggered, this, &Menus::fullScreenToggled);
    m_mute = addEntry(view, tr("Couper le &son"), {"Ctrl+M"});
    m_mute->setCheckable(true);
    connect(m_mute, &QAction::triggered, this, &Menus::muteToggled);

    QMenu* help = addMenu(tr("&Aide"));
    m_forReaders.push_back(addSignal(help, tr("&Règles du jeu"), {"F1"}, &Menus::helpRequested));
    addSignal(help, tr("&Guide des parents et des enseignants"), {}, &Menus::guideRequested);
    addSignal(help, tr("À &propos de Récré"), {}, &Menus::aboutRequested);
}

QAction* Menus::addEntry(QMenu* menu, const QString& text, const QStringList& shortcuts)
{
    // Spelled out, as Qt's standard keys for Quit and Redo are missing on some desktops.
    QList<QKeySequence> sequences;
    for (const QString& shortcut : shortcuts)
        sequences << QKeySequence::fromString(shortcut, QKeySequence::PortableText);
    QAction* action = menu->addAction(text);
    action->setShortcuts(sequences);
    action->setAutoRepeat(false);
    return action;
}

QAction* Menus::addSignal(QMenu* menu, const QString& text, const QStringList& shortcuts, void (Menus::*signal)())
{
    QAction* action = addEntry(menu, text, shortcuts);
    connect(action, &QAction::triggered, this, signal);
    return action;
}

void Menus::addCommand(QMenu* menu, const QString& text, const QStringList& shortcuts, Command command)
{
    m_commands[command] = addEntry(menu, text, shortcuts);
    m_commands[command]->setAutoRepeat(command == Command::Undo || command == Command::Redo);
    connect(m_commands[command], &QAction::triggered, this, [this, command] { emit commandRequested(command); });
}

} // namespace recre
