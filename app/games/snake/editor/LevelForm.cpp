#include "app/games/snake/editor/LevelForm.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"
#include "core/games/snake/level/Soundness.h"

namespace recre::snake {
namespace {

/// What an option shows before it is first ticked.
constexpr int usualGoal = 10;
constexpr int usualPar = 150;
constexpr int usualLifetime = 40;

QSpinBox* numberField(const QString& name, int value, int least, int most, const QString& unit = {})
{
    auto* field = new QSpinBox;
    field->setAccessibleName(name);
    field->setRange(least, most);
    field->setValue(value);
    field->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    return field;
}

QWidget* sideBySide(QWidget* left, QWidget* right)
{
    auto* both = new QWidget;
    both->setFocusProxy(left);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    setSpacing(row, 0.5);
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    return both;
}

} // namespace

LevelForm::LevelForm(Level level, QWidget* parent)
    : QWidget(parent), m_level(std::move(level)), m_form(new QFormLayout(this)), m_name(new QLineEdit(m_level.name))
{
    m_form->setContentsMargins({});
    setEms(m_form, &QFormLayout::setHorizontalSpacing, 1.2);
    setEms(m_form, &QFormLayout::setVerticalSpacing, 0.4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_name->setAccessibleName(tr("Nom"));
    m_name->setMaxLength(maxNameLength);
    m_name->selectAll();
    m_form->addRow(tr("Nom"), m_name);
    addSize();
    addSpeed();
    addRules();
    setFocusProxy(m_name);
}

Level LevelForm::level() const
{
    Level level = m_level;
    level.name = m_name->text().simplified();
    level.size = {m_width->value(), m_height->value()};
    level.delay = m_delay->value();
    level.wrap = m_wrap->isChecked();
    level.goal = m_goal.value();
    level.par = level.goal ? m_par.value() : std::nullopt;
    level.foodLifetime = m_foodLifetime.value();
    const auto step = m_speedUp.value();
    level.speedUp = step ? std::optional(SpeedUp{*step, m_floor->value()}) : std::nullopt;
    return level;
}

void LevelForm::addSize()
{
    m_width = numberField(tr("Largeur"), m_level.size.width, Level::minSide, Level::maxSide);
    m_height = numberField(tr("Hauteur"), m_level.size.height, Level::minSide, Level::maxSide);
    m_form->addRow(tr("Largeur et hauteur"), sideBySide(m_width, m_height));
}

void LevelForm::addSpeed()
{
    auto* pace = new Choice<int>;
    pace->setAccessibleName(tr("Vitesse"));
    pace->setPlaceholderText(tr("Sur mesure"));
    pace->add(tr("Très lente"), 400)->add(tr("Lente"), 280)->add(tr("Normale"), Level{}.delay);
    pace->add(tr("Rapide"), 140)->add(tr("Très rapide"), 90);
    m_delay =
        numberField(tr("Délai entre deux pas"), m_level.delay, Level::minDelay, Level::maxDelay, tr("ms par pas"));
    m_delay->setSingleStep(10);
    const auto showPace = [pace](int delay) {
        pace->setCurrentIndex(-1);
        pace->setValue(delay);
    };
    showPace(m_level.delay);
    connect(m_delay, &QSpinBox::valueChanged, pace, showPace);
    connect(pace, &QComboBox::activated, this, [this, pace] { m_delay->setValue(pace->value()); });
    m_form->addRow(tr("Vitesse"), sideBySide(pace, m_delay));
}

void LevelForm::addRules()
{
    const auto addCount = [this](const QString& label, const QString& name, std::optional<int> value, int usual,
                                 const QString& unit) {
        return addOption(label, numberField(name, value.value_or(usual), 1, maxCount, unit), value.has_value());
    };
    const QString steps = tr("pas", "unit after a number");
    m_goal = addCount(tr("Gagner à un score de"), tr("Score à atteindre"), m_level.goal, usualGoal, {});
    m_par = addCount(tr("Trois étoiles en"), tr("Pas pour trois étoiles"), m_level.par, usualPar, steps);
    // Stars are for reaching the goal.
    connect(m_par.box, &QCheckBox::toggled, this,
            [this](bool isOn) { m_goal.box->setChecked(isOn || m_goal.box->isChecked()); });
    connect(m_goal.box, &QCheckBox::toggled, this,
            [this](bool isOn) { m_par.box->setChecked(isOn && m_par.box->isChecked()); });
    m_foodLifetime = addCount(tr("Déplacer la nourriture après"), tr("Durée de la nourriture"), m_level.foodLifetime,
                              usualLifetime, steps);

    const auto [step, floor] = m_level.speedUp.value_or(SpeedUp{});
    m_speedUp =
        addOption(tr("Accélérer à chaque repas de"),
                  numberField(tr("Accélération"), step, 1, Level::maxDelay, tr("ms")), m_level.speedUp.has_value());
    m_floor = numberField(tr("Délai le plus court"), floor, Level::minDelay, Level::maxDelay, tr("ms par pas"));
    m_floor->setPrefix(tr("jusqu’à") + ' ');
    m_floor->setEnabled(m_level.speedUp.has_value());
    connect(m_speedUp.box, &QCheckBox::toggled, m_floor, &QWidget::setEnabled);
    m_form->addRow(QString(), m_floor);

    m_wrap = new QCheckBox(tr("Les bords se traversent"));
    m_wrap->setChecked(m_level.wrap);
    m_form->addRow(m_wrap);
}

LevelForm::Option LevelForm::addOption(const QString& label, QSpinBox* field, bool isOn)
{
    auto* box = new QCheckBox(label);
    box->setChecked(isOn);
    box->setMinimumHeight(field->sizeHint().height());
    field->setEnabled(isOn);
    connect(box, &QCheckBox::toggled, field, &QWidget::setEnabled);
    m_form->addRow(box, field);
    return {box, field};
}

} // namespace recre::snake
