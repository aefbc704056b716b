#pragma once

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace recre {

/// While an instance exists, the automatic theme follows the desktop's light or dark setting. Qt 6.4 ignores that
/// setting, which GNOME and KDE publish through the desktop portal.
class ColorSchemeWatcher : public QObject {
    Q_OBJECT

public:
    ColorSchemeWatcher();

#ifdef QT_DBUS_LIB
private slots:
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
#endif
};

} // namespace recre
