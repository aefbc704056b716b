#include "app/pages/setup/OptionsForm.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Label.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace recre {

OptionsForm::OptionsForm(const Game& game, const Setup& current)
    : m_game(game), m_current(current), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    setEms(m_form, &QFormLayout::setHorizontalSpacing, 1.2);
    setEms(m_form, &QFormLayout::setVerticalSpacing, 0.5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [key, field] : game.formFields(current)) {
        if (const auto* range = std::get_if<FormField::SizeBoxes>(&field.input))
            addSizeBoxes(key, field.label, *range);
        else if (const auto* entries = std::get_if<std::vector<FormField::Entry>>(&field.input))
            addComboBox(key, field.label, *entries);
        else
            addCheckBox(key, field);
    }
}

Setup OptionsForm::setup() const
{
    QJsonObject options = m_current.options;
    for (const auto& values : m_values)
        insertAll(options, values());
    return m_game.withOptions(m_current, options);
}

void OptionsForm::focusFirstField()
{
    QLayoutItem* field = m_form->itemAt(0, QFormLayout::FieldRole);
    if (field != nullptr)
        (field->layout() != nullptr ? field->layout()->itemAt(0) : field)->widget()->setFocus();
}

void OptionsForm::addCheckBox(const QString& key, const FormField& field)
{
    auto* box = new QCheckBox(field.label);
    box->setChecked(m_current.options.value(key).toBool());
    box->setEnabled(field.isEnabled);
    m_form->addRow(box);
    m_values.emplace_back([key, box] { return QJsonObject{{key, box->isChecked()}}; });
}

void OptionsForm::addSizeBoxes(const QString& key, const QString& label, FormField::SizeBoxes range)
{
    const auto sideBox = [&](const QString& name, int index) {
        auto* box = new QSpinBox;
        box->setRange(range.minSide, range.maxSide);
        box->setValue(m_current.options.value(key)[index].toInt());
        box->setAccessibleName(name);
        return box;
    };
    QSpinBox* width = sideBox(tr("Largeur"), 0);
    QSpinBox* height = sideBox(tr("Hauteur"), 1);
    auto* row = new QHBoxLayout;
    setSpacing(row, 0.6);
    row->addWidget(width, 1);
    row->addWidget(new Label(TextRole::Body, "×"));
    row->addWidget(height, 1);
    auto* name = new QLabel(label);
    name->setBuddy(width);
    m_form->addRow(name, row);
    m_values.emplace_back([=] { return QJsonObject{{key, QJsonArray{width->value(), height->value()}}}; });
}

void OptionsForm::addComboBox(const QString& key, const QString& label, const std::vector<FormField::Entry>& entries)
{
    auto* box = new Choice<QJsonObject>;
    // The entry that agrees with the most options is selected; on a tie, the last.
    std::ptrdiff_t mostMatches = 1;
    for (const FormField::Entry& entry : entries) {
        const QJsonObject values = entry.value.isObject() ? entry.value.toObject() : QJsonObject{{key, entry.value}};
        box->add(entry.name, values);
        const auto matches = std::ranges::count_if(
            values.keys(), [&](const QString& name) { return values.value(name) == m_current.options.value(name); });
        if (matches >= mostMatches) {
            mostMatches = matches;
            box->setValue(values);
        }
    }
    box->setAccessibleName(label);
    m_form->addRow(label, box);
    m_values.emplace_back([box] { return box->value(); });
}

} // namespace recre
