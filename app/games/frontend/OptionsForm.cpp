#include "app/games/frontend/OptionsForm.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Label.h"

namespace recre {

OptionsForm::OptionsForm() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    setEms(m_form, &QFormLayout::setHorizontalSpacing, 1.2);
    setEms(m_form, &QFormLayout::setVerticalSpacing, 0.5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void OptionsForm::focusFirstField()
{
    QLayoutItem* field = m_form->itemAt(0, QFormLayout::FieldRole);
    if (field != nullptr)
        (field->layout() != nullptr ? field->layout()->itemAt(0) : field)->widget()->setFocus();
}

OptionsForm::SizeFields OptionsForm::addSize(GridSize size, int minSide, int maxSide)
{
    const auto field = [=](const QString& name, int value) {
        auto* box = new QSpinBox;
        box->setRange(minSide, maxSide);
        box->setValue(value);
        box->setAccessibleName(name);
        return box;
    };
    const SizeFields fields{field(tr("Largeur"), size.width), field(tr("Hauteur"), size.height)};
    auto* row = new QHBoxLayout;
    setSpacing(row, 0.6);
    row->addWidget(fields.width, 1);
    row->addWidget(new Label(TextRole::Body, "×"));
    row->addWidget(fields.height, 1);
    auto* label = new QLabel(tr("Largeur et hauteur"));
    label->setBuddy(fields.width);
    m_form->addRow(label, row);
    return fields;
}

QCheckBox* OptionsForm::addFlag(const QString& label, bool checked)
{
    auto* box = new QCheckBox(label);
    box->setChecked(checked);
    m_form->addRow(box);
    return box;
}

void OptionsForm::addSeat(const QString& label, std::optional<Player> player, const QString& emptyLabel)
{
    SeatField* seat = addChoice<std::optional<Player>>(label);
    if (!emptyLabel.isEmpty())
        seat->add(emptyLabel, std::nullopt);
    seat->add(tr("Une personne"), Player{});
    for (const BotLevel level : allBotLevels)
        seat->add(tr("L’ordinateur (%1)").arg(botLevelName(level)), Player{level});
    seat->setValue(player);
    m_seats.push_back(seat);
}

void OptionsForm::addTable(const std::vector<Player>& players)
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        addSeat(tr("Joueur %1").arg(seat + 1), seat < std::ssize(players) ? std::optional(players[seat]) : std::nullopt,
                seat > 0 ? tr("Place libre") : QString());
    }
}

std::vector<Player> OptionsForm::players() const
{
    std::vector<Player> players;
    for (const SeatField* seat : m_seats) {
        if (const auto player = seat->value())
            players.push_back(*player);
    }
    return players;
}

void OptionsForm::addRow(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    m_form->addRow(label, field);
}

} // namespace recre
