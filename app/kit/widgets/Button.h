#pragma once

#include "app/kit/theme/Glyph.h"

#include <QPushButton>

#include <optional>

namespace recre {

/// A push button that takes no focus when clicked, responds to Enter, and can shrink to its icon.
class Button : public QPushButton {
public:
    explicit Button(const QString& label, std::optional<Glyph> glyph = std::nullopt, QWidget* parent = nullptr);

    /// Sets the label as plain text: `&` marks no shortcut.
    void setLabel(const QString& label);
    /// Sets the text shown in compact mode. By default only the icon is shown.
    void setShortLabel(const QString& label) { m_shortLabel = label; }
    void setCompact(bool compact);
    bool isCompact() const { return m_compact; }
    /// Makes the button large and coloured, as the main action of its page.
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
