#pragma once

#include "app/kit/widgets/Button.h"

#include <QButtonGroup>
#include <QHBoxLayout>

namespace recre {

/// A row of buttons of which one is down.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QStringList& labels, QWidget* parent = nullptr) : QWidget(parent)
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (const QString& label : labels) {
            auto* tab = new Button(label);
            tab->setCheckable(true);
            m_group.addButton(tab, row->count());
            row->addWidget(tab);
        }
        setCurrent(0);
        connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
            if (checked)
                emit currentChanged(index);
        });
    }

    int current() const { return m_group.checkedId(); }
    void setCurrent(int index) { m_group.button(index)->setChecked(true); }
    QWidget* currentButton() const { return m_group.checkedButton(); }

signals:
    void currentChanged(int index);

private:
    QButtonGroup m_group;
};

} // namespace recre
