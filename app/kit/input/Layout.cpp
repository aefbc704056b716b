#include "app/kit/input/Layout.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QLocale>

#ifdef RECRE_XCB
#include <xcb/xcb.h>
#endif

namespace recre {

std::optional<QChar> characterAt([[maybe_unused]] quint32 position)
{
#ifdef RECRE_XCB
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform has this interface too, with no connection behind it.
    if (x11 == nullptr || x11->connection() == nullptr || position > 255)
        return std::nullopt;
    const auto request = xcb_get_keyboard_mapping(x11->connection(), static_cast<xcb_keycode_t>(position), 1);
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, decltype(&std::free)> reply(
        xcb_get_keyboard_mapping_reply(x11->connection(), request, nullptr), &std::free);
    if (reply && xcb_get_keyboard_mapping_keysyms_length(reply.get()) > 0) {
        // The first key symbols are Latin-1.
        const xcb_keysym_t symbol = *xcb_get_keyboard_mapping_keysyms(reply.get());
        if (symbol > 0x20 && symbol <= 0xFF)
            return QChar(symbol);
    }
#endif
    return std::nullopt;
}

bool isAzertyLikely()
{
    const QLocale locale = QGuiApplication::inputMethod()->locale();
    return locale.territory() == QLocale::France || locale.territory() == QLocale::Belgium;
}

} // namespace recre
