#pragma once

#include <QAccessible>
#include <QDeadlineTimer>
#include <QStringList>
#include <QTimer>

namespace recre {

/// Makes the screen reader speak, without moving the keyboard focus. Usually called through announce().
class Announcer : public QObject, private QAccessible::ActivationObserver {
    Q_OBJECT

public:
    static Announcer& instance();
    ~Announcer() override;
    Q_DISABLE_COPY_MOVE(Announcer)

    /// Queues a sentence. Sentences queued close together are spoken as one announcement.
    void say(QString sentence);

signals:
    /// Emitted at once by say(), even with no screen reader.
    void said(const QString& sentence);

private:
    explicit Announcer(QObject* parent);

    void accessibilityActiveChanged(bool /*active*/) override { speakSoon(); }
    void speakSoon();
    void speak();

    QStringList m_sentences;
    /// When the queued sentences are dropped if no screen reader has taken them. Expired while the queue is empty.
    QDeadlineTimer m_queueExpiry;
    QTimer m_delay;
};

inline void announce(const QString& sentence)
{
    Announcer::instance().say(sentence);
}

} // namespace recre
