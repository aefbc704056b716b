#pragma once

#include "app/kit/widgets/Choice.h"
#include "core/play/Record.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace recre {

/// The fields with which a player makes up a variant. Its helpers each add a labelled row.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    /// The dialog checks that it can be played.
    virtual Setup setup() const = 0;
    void focusFirstField();

protected:
    struct SizeFields {
        QSpinBox* width = nullptr;
        QSpinBox* height = nullptr;

        GridSize value() const { return {width->value(), height->value()}; }
    };

    using SeatField = Choice<std::optional<Player>>;

    OptionsForm();

    QFormLayout* form() const { return m_form; }
    SizeFields addSize(GridSize size, int minSide, int maxSide);
    QCheckBox* addFlag(const QString& label, bool checked);
    /// `emptyLabel` names the choice of leaving the seat empty; without one it must be filled.
    void addSeat(const QString& label, std::optional<Player> player, const QString& emptyLabel = {});
    /// « Joueur 1 » to « Joueur 4 », of whom the first is needed.
    void addTable(const std::vector<Player>& players);
    std::vector<Player> players() const;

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
    std::vector<SeatField*> m_seats;
};

} // namespace recre
