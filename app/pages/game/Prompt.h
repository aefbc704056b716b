#pragma once

#include <QLabel>

namespace recre {

/// The text that GameArea shows under a real-time game, clear of the board: what to press, the countdown, or
/// Status::news.
class Prompt : public QLabel {
public:
    explicit Prompt(QWidget* parent);

    void say(const QString& prompt, const QString& news);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_showsPrompt = false;
};

} // namespace recre
