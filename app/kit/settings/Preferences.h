#pragma once

#include "app/kit/input/KeyBindings.h"
#include "app/kit/language/Language.h"
#include "app/kit/theme/Appearance.h"
#include "core/play/Game.h"
#include "core/storage/Results.h"

#include <QSettings>

namespace recre {

/// The values that adults edit under « Réglages ».
struct Settings {
    Appearance appearance;
    Language language = Language::French;
    int volume = 70;
    bool muted = false;
    KeyBindings keys;
    /// The Game::id() of each game that players are not offered.
    QStringList hiddenGames;
    /// Whether players see each other's names beside results.
    bool showsRankings = true;
    /// Whether leaving full screen, and quitting, need the adult code.
    bool isLocked = false;
    /// Whether each new screen of a small child is spoken.
    bool speaksScreens = false;

    bool offers(const Game& game) const { return !hiddenGames.contains(game.id()); }

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Stores the Settings, window geometry and who is here in QSettings as they change. Pages get it from Services. An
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
    /// Those who were last here if that was on `day`, and otherwise only the profile last used.
    std::vector<ProfileId> peopleOn(QDate day) const;
    /// `lastUsed` is the one of `people` who stays ticked on later days.
    void setPeople(const std::vector<ProfileId>& people, ProfileId lastUsed, QDate day);

signals:
    void changed(const recre::Settings& previous);

private:
    std::unique_ptr<QSettings> m_store;
    Settings m_settings;
};

} // namespace recre
