#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/games/frontend/Frontend.h"

class QCheckBox;
class QFormLayout;

namespace recre {

/// The « Réglages » section. Each setting takes effect as it is changed.
class SettingsSection : public AdultsSection {
    Q_OBJECT

public:
    SettingsSection(Frontends frontends, Services& services);

    void refresh() override;

private:
    void addLooks(QFormLayout* form);
    void addSound(QFormLayout* form);
    void addGames(Frontends frontends);
    void addLimits();
    QCheckBox* createFlag(const QString& label, const std::function<bool&(Settings&)>& flag);
    void change(const std::function<void(Settings&)>& edit);

    Services& m_services;
    QCheckBox* m_lock = nullptr;
    Label* m_lockNote = nullptr;
    QCheckBox* m_speaks = nullptr;
    Label* m_voiceNote = nullptr;
};

} // namespace recre
