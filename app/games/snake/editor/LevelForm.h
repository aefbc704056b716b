#pragma once

#include "app/kit/widgets/Choice.h"
#include "core/games/snake/level/Level.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace recre::snake {

/// The editor's form for a level's settings: name, size, speed and rules.
class LevelForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LevelForm)

public:
    explicit LevelForm(Level level, QWidget* parent = nullptr);

    /// The level passed to the constructor, with the settings from the fields.
    Level level() const;

private:
    /// A number that only counts while its box is ticked.
    struct Option {
        QCheckBox* box = nullptr;
        QSpinBox* field = nullptr;

        std::optional<int> value() const { return box->isChecked() ? std::optional(field->value()) : std::nullopt; }
    };

    void addSize();
    void addSpeed();
    void addRules();
    Option addOption(const QString& label, QSpinBox* field, bool isOn);

    Level m_level;
    QFormLayout* m_form;
    QLineEdit* m_name;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    QSpinBox* m_delay = nullptr;
    QCheckBox* m_wrap = nullptr;
    Option m_goal;
    Option m_par;
    Option m_foodLifetime;
    Option m_speedUp;
    QSpinBox* m_floor = nullptr;
};

} // namespace recre::snake
