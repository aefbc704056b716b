#pragma once

#include "app/kit/settings/Preferences.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

class Button;

/// A button for each key of each player: press it, then the new key.
class KeysDialog : public Dialog {
    Q_OBJECT

public:
    KeysDialog(Preferences& preferences, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        KeyBindings::Binding binding;
        Button* button;
    };

    void listenFor(std::optional<KeyBindings::Binding> binding);
    void setKeys(const KeyBindings& keys);

    Preferences& m_preferences;
    std::vector<Entry> m_entries;
    std::optional<KeyBindings::Binding> m_awaited;
};

} // namespace recre
