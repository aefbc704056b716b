#include "app/pages/adults/KeysDialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "core/play/UserError.h"

namespace recre {

KeysDialog::KeysDialog(Preferences& preferences, QWidget* parent)
    : Dialog(tr("Touches"), {}, parent), m_preferences(preferences)
{
    content()->addWidget(new Label(
        TextRole::Quiet,
        tr("Choisissez une case, puis appuyez sur la nouvelle touche. Quand vous jouez seul, les touches des joueurs 1 et 2 sont à vous. Le joueur 4 a le pavé numérique.")));
    auto* grid = new QGridLayout;
    content()->addLayout(grid);
    for (const Direction direction : allDirections)
        grid->addWidget(new Label(TextRole::Caption, directionName(direction)), 0, 1 + static_cast<int>(direction),
                        Qt::AlignCenter);
    for (int set = 0; set < maxSeats; ++set) {
        grid->addWidget(new Label(TextRole::Heading, tr("Joueur %1").arg(set + 1)), 1 + set, 0);
        for (const Direction direction : allDirections) {
            auto* button = new Button({});
            followEm(grid,
                     [grid, direction] { grid->setColumnMinimumWidth(1 + static_cast<int>(direction), em(5.5)); });
            button->setCheckable(true);
            button->setFocusPolicy(Qt::StrongFocus);
            button->installEventFilter(this);
            button->onClick([this, set, direction] { listenFor({{set, direction}}); });
            grid->addWidget(button, 1 + set, 1 + static_cast<int>(direction));
            m_entries.push_back({{set, direction}, button});
        }
    }
    buttons()->addButton((new Button(tr("Touches d’origine")))->onClick([this] { setKeys({}); }),
                         QDialogButtonBox::ResetRole);
    listenFor(std::nullopt);
}

bool KeysDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_awaited || event->type() != QEvent::KeyPress)
        return Dialog::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Escape) {
        listenFor(std::nullopt);
    } else if (!press->isAutoRepeat()) {
        try {
            KeyBindings keys = m_preferences.settings().keys;
            keys.rebind(*m_awaited, Key::of(*press));
            setKeys(keys);
        } catch (const UserError& error) {
            showProblem(error.sentence());
        }
    }
    return true;
}

void KeysDialog::listenFor(std::optional<KeyBindings::Binding> binding)
{
    m_awaited = binding;
    showProblem({});
    for (const auto& [bound, button] : m_entries) {
        const QString label = m_preferences.settings().keys.key(bound).label();
        button->setChecked(bound == binding);
        button->setLabel(bound == binding ? QStringLiteral("…") : label);
        button->setAccessibleName(
            tr("Joueur %1, %2 : %3").arg(bound.set + 1).arg(directionName(bound.direction), label));
    }
}

void KeysDialog::setKeys(const KeyBindings& keys)
{
    Settings settings = m_preferences.settings();
    settings.keys = keys;
    m_preferences.setSettings(settings);
    listenFor(std::nullopt);
}

} // namespace recre
