#pragma once

#include "app/kit/theme/Theme.h"

#include <QVBoxLayout>
#include <QWidget>

#include <optional>

namespace recre {

/// A rounded card on the page, holding a column of widgets.
class Panel : public QWidget {
public:
    explicit Panel(QWidget* parent = nullptr);

    QVBoxLayout* column() const { return m_column; }
    void setTint(std::optional<Hue> tint);

    /// Appends a new widget to the column.
    template <typename Widget, typename... Arguments>
    Widget* add(Arguments&&... arguments)
    {
        auto* widget = new Widget(std::forward<Arguments>(arguments)...);
        m_column->addWidget(widget);
        return widget;
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
    std::optional<Hue> m_tint;
};

/// Empties a layout. Widgets are deleted later, as one may be the sender of the signal being handled.
void clearLayout(QLayout* layout);

} // namespace recre
