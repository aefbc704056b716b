#pragma once

#include <stdexcept>
#include <vector>
#include <xcb/xtest.h>

// Real key strokes, through the X server.
namespace recre::test {

/// X11's codes, named after a QWERTY keyboard.
enum class Place : std::uint8_t {
    Escape = 9,
    Tab = 23,
    W = 25,
    A = 38,
    S = 39,
    Shift = 50,
    Z = 52,
    Space = 65,
    CapsLock = 66,
    Up = 111,
    Left = 113,
    Right = 114,
    Down = 116,
    Super = 133
};

/// Not through xdotool, which switches to the first layout for each key.
inline void setKey(Place place, bool isDown)
{
    static xcb_connection_t* const server = xcb_connect(nullptr, nullptr);
    const auto request =
        xcb_test_fake_input_checked(server, isDown ? XCB_KEY_PRESS : XCB_KEY_RELEASE, static_cast<std::uint8_t>(place),
                                    XCB_CURRENT_TIME, XCB_NONE, 0, 0, 0);
    if (xcb_request_check(server, request) != nullptr || xcb_connection_has_error(server) != 0)
        throw std::runtime_error("the X server took no key");
}

inline void pressAt(const std::vector<Place>& places)
{
    for (const Place place : places) {
        setKey(place, true);
        setKey(place, false);
    }
}

} // namespace recre::test
