#pragma once

#include "app/kit/theme/Glyph.h"

#include <QPushButton>

#include <optional>

namespace recre {

/// A push button that leaves the keyboard with the game when clicked, answers Enter, and can shrink to its icon.
class Button : public QPushButton {
public:
    explicit Button(const QString& label, std::optional<Glyph> glyph = std::nullopt, QWidget* parent = nullptr);

    /// Plain text.
    void setLabel(const QString& label);
    /// What it shows when room is short: by default its icon alone.
    void setShortLabel(const QString& label) { m_shortLabel = label; }
    void setCompact(bool compact);
    /// Large and coloured, as the one button that a page is there for.
    Button* makeMain(Hue hue);

    /// Calls `action` on each click.
    template <typename Action>
    Button* onClick(Action action)
    {
        connect(this, &QPushButton::clicked, this, std::move(action));
        return this;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_label;
    QString m_shortLabel;
    bool m_compact = false;
};

bool isEnter(const QKeyEvent& event);

} // namespace recre
