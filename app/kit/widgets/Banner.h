#pragma once

#include "app/kit/widgets/Panel.h"

class QHBoxLayout;

namespace recre {

class Label;

enum class Tone : std::uint8_t { News, Warning, Failure };

/// A non-modal message above the page, hidden while there is none. Pages use it through Navigator::say().
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void say(const QString& message, Tone tone);
    QString message() const;
    Tone tone() const { return m_tone; }

protected:
    /// Adds a button beside the message.
    void addButton(QWidget* button);

private:
    QHBoxLayout* m_row;
    Panel* m_panel;
    Label* m_text;
    Tone m_tone = Tone::News;
};

} // namespace recre
