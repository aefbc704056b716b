#pragma once

#include "core/play/Game.h"

#include <QWidget>

class QFormLayout;

namespace recre {

/// The fields of the « Plus d’options » dialog, made from the description of a game's options.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    OptionsForm(const Game& game, const Setup& current);

    /// The setup that the fields describe. The caller checks that it can be played.
    Setup setup() const;
    void focusFirstField();

private:
    void addCheckBox(const QString& key, const FormField& field);
    void addSizeBoxes(const QString& key, const QString& label, FormField::SizeBoxes range);
    void addComboBox(const QString& key, const QString& label, const std::vector<FormField::Entry>& entries);

    const Game& m_game;
    Setup m_current;
    QFormLayout* m_form;
    /// For each field, a function that gives the options that it sets.
    std::vector<std::function<QJsonObject()>> m_values;
};

} // namespace recre
