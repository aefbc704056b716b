#include "app/pages/adults/SettingsSection.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/adults/KeysDialog.h"
#include "core/family/AdultCode.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace recre {

SettingsSection::SettingsSection(Frontends frontends, Services& services) : m_services(services)
{
    auto* form = new QFormLayout;
    setEms(form, &QFormLayout::setHorizontalSpacing, 1.2);
    setEms(form, &QFormLayout::setVerticalSpacing, 0.2);
    column()->addLayout(form);
    addLooks(form);
    addSound(form);
    auto* keys = new Button(tr("Changer les touches…"));
    keys->onClick([this] { (new KeysDialog(m_services.preferences, window()))->open(); });
    form->addRow(tr("Clavier"), keys);

    addGames(frontends);
    addLimits();
    add<Label>(TextRole::Heading, tr("Pour les petits"));
    column()->addWidget(m_speaks = createFlag(tr("Dire une phrase à chaque nouvel écran"),
                                              [](Settings& s) -> bool& { return s.speaksScreens; }));
    m_voiceNote = add<Label>(
        TextRole::Quiet,
        tr("Aucune voix n’est installée pour cette langue. Sous Debian ou Ubuntu, installez qt6-speech-speechd-plugin, speech-dispatcher et speech-dispatcher-espeak-ng, puis relancez Récré."));
    column()->addStretch();
    connect(&services.voice, &Voice::stateChanged, this, &SettingsSection::refresh);
    services.voice.start();
}

void SettingsSection::refresh()
{
    const bool hasCode = AdultCode(m_services.dataFolder).isSet();
    m_lock->setEnabled(hasCode);
    m_lockNote->setText(hasCode ? tr("Il faut alors le code pour quitter Récré ou le plein écran.")
                                : tr("Pour verrouiller Récré, choisissez d’abord un code adulte."));
    const bool hasNoVoice = m_services.voice.state() == Voice::State::Missing;
    m_speaks->setDisabled(hasNoVoice);
    m_voiceNote->setVisible(hasNoVoice);
}

void SettingsSection::addLooks(QFormLayout* form)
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

    auto* themes = new Choice<std::optional<ThemeId>>;
    themes->add(tr("Comme le bureau"), std::nullopt)->add(tr("Cahier (clair)"), ThemeId::Cahier);
    themes->add(tr("Ardoise (sombre)"), ThemeId::Ardoise)->add(tr("Contraste élevé"), ThemeId::Contrast);
    themes->setValue(settings.appearance.theme);
    themes->setAccessibleName(tr("Thème"));
    connect(themes, &QComboBox::currentIndexChanged, this,
            [this, themes] { change([themes](Settings& s) { s.appearance.theme = themes->value(); }); });
    form->addRow(tr("Thème"), themes);

    form->addRow(QString(), createFlag(tr("Grand texte"), [](Settings& s) -> bool& { return s.appearance.largeText; }));
    form->addRow(QString(),
                 createFlag(tr("Moins d’animations"), [](Settings& s) -> bool& { return s.appearance.reducedMotion; }));
}

void SettingsSection::addSound(QFormLayout* form)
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
    form->addRow(QString(), createFlag(tr("Couper le son"), [](Settings& s) -> bool& { return s.muted; }));
}

void SettingsSection::addGames(Frontends frontends)
{
    constexpr int columns = 3;
    add<Label>(TextRole::Heading, tr("Jeux proposés"));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    column()->addLayout(grid);
    for (int index = 0; const Frontend* frontend : frontends) {
        auto* box = new QCheckBox(frontend->game().title());
        box->setChecked(m_services.preferences.settings().offers(frontend->game()));
        connect(box, &QCheckBox::toggled, this, [this, id = frontend->game().id()](bool isOffered) {
            change([&](Settings& s) {
                s.hiddenGames.removeAll(id);
                if (!isOffered)
                    s.hiddenGames << id;
            });
        });
        grid->addWidget(box, index / columns, index % columns);
        ++index;
    }
    column()->addWidget(
        createFlag(tr("Montrer les classements par prénom"), [](Settings& s) -> bool& { return s.showsRankings; }));
}

void SettingsSection::addLimits()
{
    add<Label>(TextRole::Heading, tr("Protection"));
    addButtons({(new Button(tr("Code adulte…"), Glyph::Lock))->onClick([this] {
        connect(editAdultCode(m_services, this), &QDialog::finished, this, [this] {
            if (!AdultCode(m_services.dataFolder).isSet())
                m_lock->setChecked(false);
            refresh();
        });
    })});
    column()->addWidget(
        m_lock = createFlag(tr("Verrouiller en plein écran"), [](Settings& s) -> bool& { return s.isLocked; }));
    m_lockNote = add<Label>(TextRole::Quiet);
}

QCheckBox* SettingsSection::createFlag(const QString& label, const std::function<bool&(Settings&)>& flag)
{
    Settings settings = m_services.preferences.settings();
    auto* box = new QCheckBox(label);
    box->setChecked(flag(settings));
    connect(box, &QCheckBox::toggled, this,
            [this, flag](bool checked) { change([&](Settings& s) { flag(s) = checked; }); });
    return box;
}

void SettingsSection::change(const std::function<void(Settings&)>& edit)
{
    Settings settings = m_services.preferences.settings();
    edit(settings);
    m_services.preferences.setSettings(settings);
}

} // namespace recre
