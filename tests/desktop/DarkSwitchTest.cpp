#include "app/kit/desktop/ColorSchemeWatcher.h"

#include "app/kit/theme/Appearance.h"
#include "tests/support/TestMain.h"

#include <QDBusConnection>

using namespace recre;

/// The desktop portal's settings, with dark asked for.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    void change(const QString& key, uint value)
    {
        emit SettingChanged("org.freedesktop.appearance", key, QDBusVariant(value));
    }

    // NOLINTBEGIN(readability-identifier-naming): the portal's own names
public slots:
    QDBusVariant Read(const QString& group, const QString& key)
    {
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 1U : 0U)));
    }

signals:
    void SettingChanged(const QString&, const QString&, const QDBusVariant&);
    // NOLINTEND(readability-identifier-naming)
};

/// It needs a session bus of its own.
class DarkSwitchTest : public QObject {
    Q_OBJECT

private slots:
    void theThemeFollowsThePortal()
    {
        Portal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        applyAppearance({});
        QCOMPARE(&theme(), &themeFor(ThemeId::Cahier));
        const ColorSchemeWatcher colorSchemeWatcher;
        QTRY_COMPARE(&theme(), &themeFor(ThemeId::Ardoise));
        portal.change("color-scheme", 0);
        portal.change("contrast", 1);
        QTRY_COMPARE(&theme(), &themeFor(ThemeId::Cahier));
        QCOMPARE(QApplication::palette().window(), theme().palette().window());
        portal.change("color-scheme", 1);
        QTRY_COMPARE(&theme(), &themeFor(ThemeId::Ardoise));
    }

    void aChosenThemeStays()
    {
        setDesktopDark(false);
        applyAppearance({.theme = ThemeId::Cahier});
        setDesktopDark(true);
        QCOMPARE(&theme(), &themeFor(ThemeId::Cahier));
        applyAppearance({});
        QCOMPARE(&theme(), &themeFor(ThemeId::Ardoise));
    }
};

RECRE_TEST(DarkSwitchTest)
#include "DarkSwitchTest.moc"
