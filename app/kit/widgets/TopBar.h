#pragma once

#include "app/kit/widgets/Button.h"

#include <QHBoxLayout>

namespace recre {

class Label;

/// The row at the top of a page: a back button, a title, then buttons. When it is too narrow, buttons become compact
/// one group after another, so that no text is ever cut.
class TopBar : public QWidget {
public:
    TopBar(const QString& backLabel, const QString& title, QWidget* parent = nullptr);

    Button* backButton() const { return m_back; }

    /// `keep` is the button's priority: the groups with the lowest become compact first.
    Button* addLeft(Button* button, int keep);
    Button* addRight(Button* button, int keep);
    /// Adds a widget after the buttons on the left.
    void addInMiddle(QWidget* widget);
    /// Hides the title and every label, for a child who cannot read.
    void setWordless(bool isWordless);
    /// Decides again which buttons are compact. Call after a label has changed or a button was shown.
    void fit();

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Entry {
        Button* button;
        int keep;
    };

    /// All that decides which buttons are compact.
    struct Fit {
        int room = 0;
        int needed = 0;
        bool isWordless = false;
        QStringList labels;

        friend bool operator==(const Fit&, const Fit&) = default;
    };

    Fit currentFit() const;

    QHBoxLayout* m_row;
    Button* m_back;
    Label* m_title;
    int m_leftEnd = 2;
    bool m_isWordless = false;
    std::vector<Entry> m_entries;
    Fit m_lastFit;
};

} // namespace recre
