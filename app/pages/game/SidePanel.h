#pragma once

#include "app/pages/game/Session.h"

namespace recre {

class CodeButton;
class EndPanel;
class Label;
class Panel;
class StatusPanel;
class TipPanel;

/// The column beside the board. When its panels do not all fit, the least needed ones are left out, so nothing is ever
/// cut or scrolls.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Hue hue, Page& page, Services& services);

    /// Shows what stays the same all through a game.
    void brief(const Session& session);
    void showTip(const Tip& tip);
    void refresh(Session& session);

    /// What a screen reader should say now.
    QString announcement() const { return m_announcement; }
    const std::optional<QString>& code() const { return m_gameCode; }
    EndPanel* endPanel() const { return m_end; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    bool event(QEvent* event) override;

private:
    void showLegend(const std::vector<LegendEntry>& legend);
    void arrange();

    Page& m_page;
    Profiles& m_profiles;
    EndPanel* m_end;
    StatusPanel* m_status;
    TipPanel* m_notice;
    TipPanel* m_tip;
    Panel* m_goal;
    Panel* m_legend;
    Panel* m_keys;
    CodeButton* m_code;
    Label* m_goalText;
    Keycaps* m_keycaps;
    Label* m_keysNote;
    bool m_isOver = false;
    bool m_hasKeys = false;
    /// Nobody could guess the keys of the third and fourth players.
    bool m_sharesKeyboard = false;
    std::optional<QString> m_gameCode;
    QString m_announcement;
};

} // namespace recre
