#include "app/kit/widgets/Announcer.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QStatusBar>
#include <QWindow>

namespace recre {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speakIn(QWidget* window, const QString& text)
{
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#else

constexpr const char* spokenProperty = "spoken";

class Notification : public QAccessibleWidget {
public:
    explicit Notification(QWidget* widget) : QAccessibleWidget(widget, QAccessible::Notification) {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? object()->property(spokenProperty).toString() : QString();
    }
};

QAccessibleInterface* createNotification(const QString& /*className*/, QObject* object)
{
    return object->property(spokenProperty).isValid() ? new Notification(qobject_cast<QWidget*>(object)) : nullptr;
}

/// The fallback for Qt before 6.8, which has no announcements. Orca 43 speaks a notification that appears, without its
/// role if it is in a status bar. Each is a new object, as Qt 6.4 garbles changes of name.
void speakIn(QWidget* window, const QString& text)
{
    // Use the main window, as Orca would read a dialog out again.
    while (window->parentWidget() != nullptr)
        window = window->parentWidget();
    auto* bar = window->findChild<QStatusBar*>(QString(), Qt::FindDirectChildrenOnly);
    if (bar == nullptr) {
        bar = new QStatusBar(window);
        bar->setSizeGripEnabled(false);
        bar->hide();
    }
    // Keep the last few notifications, as the screen reader asks for their text a little later.
    constexpr int kept = 8;
    if (const auto older = bar->findChildren<QWidget*>(); older.size() >= kept)
        delete older.front();
    QAccessible::installFactory(createNotification);
    // Set the text before the parent, through which Qt might query the widget.
    auto* widget = new QWidget;
    widget->setProperty(spokenProperty, text);
    widget->setParent(bar);
    QAccessibleEvent event(widget, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

Announcer::Announcer(QObject* parent) : QObject(parent)
{
    // Orca 48 drops an announcement that comes within 100 ms of another, and any Orca breaks off for a change of focus.
    m_delay.setInterval(std::chrono::milliseconds(150));
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Announcer::speak);
    // At a launch, the first words come before the screen reader and the window.
    QAccessible::installActivationObserver(this);
    connect(qApp, &QApplication::focusWindowChanged, this, &Announcer::speakSoon);
}

Announcer::~Announcer()
{
    QAccessible::removeActivationObserver(this);
}

Announcer& Announcer::instance()
{
    static auto* const announcer = new Announcer(qApp);
    return *announcer;
}

void Announcer::say(QString sentence)
{
    sentence = sentence.trimmed();
    if (sentence.isEmpty())
        return;
    if (sentence.back().isLetterOrNumber())
        sentence += '.';
    emit said(sentence);
    if (m_queueExpiry.hasExpired()) {
        m_sentences.clear();
        m_queueExpiry.setRemainingTime(std::chrono::seconds(5));
    }
    m_sentences << sentence;
    speakSoon();
}

void Announcer::speakSoon()
{
    if (QAccessible::isActive() && !m_queueExpiry.hasExpired() && !m_delay.isActive())
        m_delay.start();
}

void Announcer::speak()
{
    if (QWidget* window = QApplication::activeWindow()) {
        speakIn(window, std::exchange(m_sentences, {}).join(' '));
        m_queueExpiry = {};
    }
}

} // namespace recre
