#pragma once

#include "app/kit/theme/Painting.h"

#include <array>

namespace recre {

/// A gamepad's number, which it keeps while it is unplugged.
enum class Pad : std::uint8_t { One, Two, Three, Four };

inline constexpr std::array allPads{Pad::One, Pad::Two, Pad::Three, Pad::Four};

template <typename Value>
struct ByPad : std::array<Value, allPads.size()> {
    Value& operator[](Pad pad) { return this->at(static_cast<std::size_t>(pad)); }
    const Value& operator[](Pad pad) const { return this->at(static_cast<std::size_t>(pad)); }
};

/// The pad's translated name, such as « Manette 2 ».
QString padName(Pad pad);
/// Paints a gamepad with its number, as large as `rect` allows.
void paintPad(QPainter& painter, const QRectF& rect, Pad pad);
/// Where paintPad() puts the stick. padButtonIn() gives the A button.
QPointF padStickIn(const QRectF& rect);
QPointF padButtonIn(const QRectF& rect);
/// Paints a small gamepad at the bottom left of a portrait.
void paintPadBadge(QPainter& painter, const QRectF& portrait, Pad pad);

} // namespace recre
