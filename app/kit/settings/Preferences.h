#pragma once

#include "app/kit/input/KeyBindings.h"
#include "app/kit/language/Language.h"
#include "app/kit/theme/Appearance.h"
#include "core/storage/Results.h"

#include <QSettings>

namespace recre {

/// The values edited in the settings dialog.
struct Settings {
    Appearance appearance;
    Language language = Language::French;
    int volume = 70;
    bool muted = false;
    KeyBindings keys;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Stores the Settings, window geometry and current profile in QSettings as they change. Pages get it from Services. An
/// invalid stored value reads as the default.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `file` is an INI file. If it is empty, the platform's usual settings location is used.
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
