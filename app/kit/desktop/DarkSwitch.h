#pragma once

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace recre {

/// While it lives, the theme that follows the desktop follows its switch between light and dark. Qt 6.4 knows nothing
/// of that switch, which GNOME and KDE give through the desktop portal.
class DarkSwitch : public QObject {
    Q_OBJECT

public:
    DarkSwitch();

#ifdef QT_DBUS_LIB
private slots:
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
#endif
};

} // namespace recre
