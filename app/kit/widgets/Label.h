#pragma once

#include "app/kit/theme/Appearance.h"

#include <QLabel>

namespace recre {

/// A label that always shows plain text, so that a player's `<b>` stays `<b>`. Sentences wrap; titles do not.
class Label : public QLabel {
public:
    explicit Label(TextRole role, const QString& text = {}, QWidget* parent = nullptr);

    /// Sets the text, and hides the label while it is empty.
    void setOptionalText(const QString& text);
    /// Like setOptionalText(), in the colour of errors, and spoken by the screen reader.
    void setProblem(const QString& problem);

private:
    TextRole m_role;
};

/// Sets a tooltip that shows `text` as it is. A screen reader gets that text, and never markup.
void setPlainToolTip(QWidget* widget, QString text);

/// Escapes `&` for the text of a button or a menu, where it would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace recre
