#include "app/pages/settings/SettingsDialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/settings/KeysDialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace recre {

SettingsDialog::SettingsDialog(Services& services, QWidget* parent)
    : Dialog(tr("Réglages"), {}, parent), m_services(services)
{
    auto* form = new QFormLayout;
    setEms(form, &QFormLayout::setHorizontalSpacing, 1.2);
    content()->addLayout(form);
    addLooks(form);
    addSound(form);
    auto* keys = new Button(tr("Changer les touches…"));
    keys->onClick([this] { (new KeysDialog(m_services.preferences, this))->open(); });
    form->addRow(tr("Clavier"), keys);
}

void SettingsDialog::addLooks(QFormLayout* form)
{
    const Settings& settings = m_services.preferences.settings();
    // Each language is named in itself, so that it can be found from the other.
    auto* language =
        (new Choice<Language>)->add(QStringLiteral("Français"), Language::French)->add("English", Language::English);
    language->setValue(settings.language);
    language->setAccessibleName(tr("Langue"));
    connect(language, &QComboBox::currentIndexChanged, this,
            [this, language] { change([language](Settings& s) { s.language = language->value(); }); });
    form->addRow(tr("Langue"), language);
    language->setFocus();

    auto* themes = new Choice<std::optional<ThemeId>>;
    themes->add(tr("Comme le bureau"), std::nullopt)->add(tr("Cahier (clair)"), ThemeId::Cahier);
    themes->add(tr("Ardoise (sombre)"), ThemeId::Ardoise)->add(tr("Contraste élevé"), ThemeId::Contrast);
    themes->setValue(settings.appearance.theme);
    themes->setAccessibleName(tr("Thème"));
    connect(themes, &QComboBox::currentIndexChanged, this,
            [this, themes] { change([themes](Settings& s) { s.appearance.theme = themes->value(); }); });
    form->addRow(tr("Thème"), themes);

    addFlag(form, tr("Grand texte"), [](Settings& s) -> bool& { return s.appearance.largeText; });
    addFlag(form, tr("Moins d’animations"), [](Settings& s) -> bool& { return s.appearance.reducedMotion; });
}

void SettingsDialog::addSound(QFormLayout* form)
{
    if (!SoundPlayer::isSupported()) {
        form->addRow(tr("Volume"),
                     new Label(TextRole::Quiet, tr("Cette version de Récré a été construite sans le son.")));
        return;
    }
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(m_services.preferences.settings().volume);
    volume->setTracking(false);
    setEms(volume, &QWidget::setMinimumHeight, 2.4); // As tall as its label.
    volume->setAccessibleName(tr("Volume"));
    connect(volume, &QSlider::valueChanged, this, [this](int percent) {
        change([percent](Settings& s) { s.volume = percent; });
        m_services.sounds.play(Sound::Pair);
    });
    form->addRow(tr("Volume"), volume);
    addFlag(form, tr("Couper le son"), [](Settings& s) -> bool& { return s.muted; });
}

void SettingsDialog::addFlag(QFormLayout* form, const QString& label, const std::function<bool&(Settings&)>& flag)
{
    Settings settings = m_services.preferences.settings();
    auto* box = new QCheckBox(label);
    box->setChecked(flag(settings));
    connect(box, &QCheckBox::toggled, this,
            [this, flag](bool checked) { change([&](Settings& s) { flag(s) = checked; }); });
    form->addRow(QString(), box);
}

void SettingsDialog::change(const std::function<void(Settings&)>& edit)
{
    Settings settings = m_services.preferences.settings();
    edit(settings);
    m_services.preferences.setSettings(settings);
}

} // namespace recre
