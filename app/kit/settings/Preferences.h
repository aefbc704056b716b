#pragma once

#include "app/kit/input/KeyBindings.h"
#include "app/kit/language/Language.h"
#include "app/kit/theme/Appearance.h"
#include "core/storage/Results.h"

#include <QSettings>

namespace recre {

/// What the settings dialog holds.
struct Settings {
    Appearance appearance;
    Language language = Language::French;
    int volume = 70;
    bool muted = false;
    KeyBindings keys;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings and the state of the window, stored as they change. A stored value that makes no sense reads as the
/// default.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// With no file, in the platform's usual place.
    explicit Preferences(const QString& file = {}, QObject* parent = nullptr);

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);
    ProfileId profile() const;
    void setProfile(ProfileId profile);

signals:
    void changed(const recre::Settings& previous);

private:
    std::unique_ptr<QSettings> m_store;
    Settings m_settings;
};

} // namespace recre
