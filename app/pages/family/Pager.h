#pragma once

#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

#include <QHBoxLayout>

namespace recre {

/// A title with earlier and later arrows, to step through months (ChallengeTab) or tournaments (TournamentsTab).
class Pager : public QWidget {
    Q_OBJECT

public:
    Pager(const QString& earlier, const QString& later)
        : m_title(new Label(TextRole::Title)), m_earlier(new Button(earlier, Glyph::Back)),
          m_later(new Button(later, Glyph::Forward))
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        m_title->setWordWrap(true);
        row->addWidget(m_title, 1);
        for (Button* button : {m_earlier, m_later}) {
            button->setCompact(true);
            button->onClick([this, button] { emit turned(m_age + (button == m_earlier ? 1 : -1)); });
            row->addWidget(button);
        }
    }

    /// `age` counts the pages back from the latest, which is 0.
    void present(const QString& title, int age, bool hasEarlier)
    {
        m_title->setText(title);
        m_age = age;
        m_earlier->setEnabled(hasEarlier);
        m_later->setEnabled(age > 0);
        for (Button* button : {m_earlier, m_later})
            button->setVisible(hasEarlier || age > 0);
    }

    int age() const { return m_age; }

signals:
    void turned(int age);

private:
    Label* m_title;
    Button* m_earlier;
    Button* m_later;
    int m_age = 0;
};

} // namespace recre
