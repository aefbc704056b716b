#include "app/kit/desktop/ColorSchemeWatcher.h"

#include "app/kit/theme/Appearance.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace recre {

#ifdef QT_DBUS_LIB
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

} // namespace

ColorSchemeWatcher::ColorSchemeWatcher()
{
    // Without this, Qt 6.4 does not find the slot.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    // Accept any sender: naming the portal would make Qt block while the bus resolves the name.
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    read.setArguments({appearanceGroup, schemeKey});
    read.setAutoStartService(false);
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
            [](QDBusPendingCallWatcher* call) {
                // `Read` wraps its answer twice. Unless dark is requested, the desktop's palette still decides.
                const QDBusPendingReply<QDBusVariant> reply = *call;
                if (reply.isValid() && reply.value().variant().value<QDBusVariant>().variant() == prefersDark)
                    setDesktopDark(true);
            });
}

void ColorSchemeWatcher::onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == schemeKey)
        setDesktopDark(value.variant() == prefersDark);
}
#else
ColorSchemeWatcher::ColorSchemeWatcher()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [](Qt::ColorScheme scheme) { setDesktopDark(scheme == Qt::ColorScheme::Dark); });
#endif
}
#endif

} // namespace recre
