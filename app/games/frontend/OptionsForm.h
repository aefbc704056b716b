#pragma once

#include "app/kit/widgets/Choice.h"
#include "core/play/Difficulty.h"
#include "core/play/Record.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace recre {

/// Base class of each game's « Plus d’options » form, opened by SetupPage. Each add…() helper appends a labelled row.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    /// The setup that the fields describe. The caller checks that it can be played.
    virtual Setup setup() const = 0;
    void focusFirstField();

protected:
    struct SizeFields {
        QSpinBox* width = nullptr;
        QSpinBox* height = nullptr;

        GridSize value() const { return {width->value(), height->value()}; }
    };

    OptionsForm();

    SizeFields addSize(GridSize size, int minSide, int maxSide);
    Choice<Difficulty>* addDifficulty(Difficulty difficulty);
    QCheckBox* addFlag(const QString& label, bool checked);

    template <typename T>
    Choice<T>* addChoice(const QString& label)
    {
        auto* choice = new Choice<T>;
        addRow(label, choice);
        return choice;
    }

    void addRow(const QString& label, QWidget* field);

private:
    QFormLayout* m_form;
};

} // namespace recre
