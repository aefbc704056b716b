#include "app/kit/input/KeyboardLayout.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QKeyEvent>
#include <QLocale>

namespace recre {

KeyboardLayout& KeyboardLayout::instance()
{
    static KeyboardLayout* const layout = [] {
        auto* watcher = new KeyboardLayout(qGuiApp);
        qGuiApp->installEventFilter(watcher);
        return watcher;
    }();
    return *layout;
}

std::optional<QChar> KeyboardLayout::characterAt(quint32 position)
{
    if (!std::exchange(m_isFresh, true)) {
        read();
        QMetaObject::invokeMethod(
            this, [this] { m_isFresh = false; }, Qt::QueuedConnection);
    }
    const bool prints = position < m_characters.size() && m_characters[position].isPrint();
    return prints ? std::optional(m_characters[position]) : std::nullopt;
}

bool KeyboardLayout::isAzertyLikely()
{
    const QLocale locale = QGuiApplication::inputMethod()->locale();
    return locale.territory() == QLocale::France || locale.territory() == QLocale::Belgium;
}

bool KeyboardLayout::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && watched->isWindowType()) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (key.modifiers() == Qt::NoModifier && key.text().size() == 1 && key.text().front().isLetter())
            note({key.nativeScanCode(), key.text().front().toLower()});
    } else if (event->type() == QEvent::FocusIn && watched->isWindowType()) {
        // Desktops take the focus while they switch layouts.
        emit mayHaveChanged();
    }
    return false;
}

void KeyboardLayout::read()
{
    auto [layouts, active] = Keymap::read();
    if (active)
        layouts = {layouts.at(*active)};
    for (const TypedKey& typedKey : m_typedKeys) {
        const auto differs = [&typedKey](const std::vector<QChar>& layout) {
            return typedKey.position >= layout.size() || layout[typedKey.position] != typedKey.character;
        };
        if (!std::ranges::all_of(layouts, differs))
            std::erase_if(layouts, differs);
    }
    m_characters = layouts.empty() ? std::vector<QChar>() : layouts.front();
}

void KeyboardLayout::note(TypedKey typedKey)
{
    std::erase_if(m_typedKeys, [typedKey](const TypedKey& older) { return older.position == typedKey.position; });
    m_typedKeys.push_front(typedKey);
    if (typedKey.position < m_characters.size() && m_characters[typedKey.position] != typedKey.character) {
        m_isFresh = false;
        emit mayHaveChanged();
    }
}

} // namespace recre
