#include "client/desktop/window/game_window.hpp"

#include "client/desktop/draw/renderer.hpp"
#include "client/desktop/window/devices.hpp"
#include "client/desktop/window/display.hpp"
#include "client/desktop/window/pacing.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <string_view>
#include <thread>
#include <utility>

namespace redoubt {
namespace {

constexpr auto movingFor = std::chrono::milliseconds{500};
/// SFML does not say when a covered window is uncovered, so a still picture is shown again now and then.
constexpr auto refreshEvery = std::chrono::seconds{3};
constexpr auto pointerRest = std::chrono::seconds{3};
constexpr int softwareFrameLimit = 60;

std::atomic<bool> signalled{false};

/// The largest whole multiple of the least canvas, widened, that leaves room for the desktop's bars.
Pixel usualWindowSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const Pixel room{static_cast<int>(desktop.width), static_cast<int>(desktop.height)};
    const Pixel size =
        Pixel{leastCanvas.y * 16 / 10, leastCanvas.y} * std::max(2, room.y * 9 / 10 / leastCanvas.y);
    return {std::min(size.x, room.x), std::min(size.y, room.y)};
}

class GameWindow {
public:
    GameWindow(App& app, Pixel size) : app_(&app), windowedSize_(size) { open(); }

    void turn() {
        const Instant start = Clock::now();
        if (preferences().fullScreen != fullScreen_) open();
        if (preferences().frameLimit != frameLimit_) applyFrameLimit();
        takeInput(start);
        hideRestingPointer(start);
        app_->update(start);
        show(app_->draw(), start);

        const int limit = frameLimit_ == 0 && software_ ? softwareFrameLimit : frameLimit_;
        const Duration period =
            turnPeriod({app_->focused(), app_->idle(), start - changedAt_ < movingFor, limit});
        // Counted from the last deadline, so that oversleeping does not lower the rate.
        deadline_ = std::max(deadline_ + period, start);
        std::this_thread::sleep_until(deadline_);
    }

private:
    const Preferences& preferences() const { return app_->context().preferences; }

    void open() {
        fullScreen_ = preferences().fullScreen;
        title_ = app_->title();
        const sf::VideoMode mode =
            fullScreen_ ? sf::VideoMode::getDesktopMode() : sf::VideoMode(windowedSize_.x, windowedSize_.y);
        window_.create(mode, sf::String::fromUtf8(title_.begin(), title_.end()),
                       fullScreen_ ? sf::Style::Fullscreen : sf::Style::Default);
        window_.setMouseCursorGrabbed(false);
        pointerVisible_ = true;
        const sf::Image icon = windowIcon();
        window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
        software_ = drawsInSoftware();
        applyFrameLimit();
        resize(window_.getSize().x, window_.getSize().y);
        translator_.forgetReleasedKeys();
        app_->releaseInput();
    }

    void applyFrameLimit() {
        frameLimit_ = preferences().frameLimit;
        window_.setVerticalSyncEnabled(frameLimit_ == 0);
    }

    void resize(unsigned width, unsigned height) {
        const Pixel size{static_cast<int>(width), static_cast<int>(height)};
        if (!fullScreen_) windowedSize_ = size;
        app_->resize(size);
        shown_.clear();
    }

    void takeInput(Instant now) {
        for (sf::Event event{}; window_.pollEvent(event);) {
            if (event.type == sf::Event::MouseMoved || event.type == sf::Event::MouseButtonPressed)
                pointedAt_ = now;
            if (event.type == sf::Event::KeyPressed) typedAt_ = now;
            if (const auto input = translator_.translate(event)) {
                app_->handle(*input);
            } else {
                handleWindowEvent(event);
            }
        }
        const std::vector<PadReading> readings = readPads();
        for (const PadEvent& event : pads_.update(readings, now)) app_->handle(event);
        if (readings.size() < padsPluggedIn_) app_->context().notices.emplace_back("A gamepad was unplugged");
        padsPluggedIn_ = readings.size();
    }

    /// While somebody plays by keys or pad, the pointer is only in the way.
    void hideRestingPointer(Instant now) {
        const bool unused = typedAt_ > pointedAt_ || app_->context().usingPad;
        const bool visible = !unused || now - pointedAt_ < pointerRest || !app_->focused();
        if (visible != std::exchange(pointerVisible_, visible)) window_.setMouseCursorVisible(visible);
    }

    void handleWindowEvent(const sf::Event& event) {
        switch (event.type) {
        case sf::Event::Closed: app_->askToQuit(); break;
        case sf::Event::Resized: resize(event.size.width, event.size.height); break;
        case sf::Event::LostFocus: app_->setFocused(false); break;
        case sf::Event::GainedFocus:
            translator_.forgetReleasedKeys();
            app_->setFocused(true);
            break;
        case sf::Event::MouseEntered: shown_.clear(); break;
        default: break;
        }
    }

    void show(const Canvas& canvas, Instant now) {
        if (const std::string title = app_->title(); title != title_) {
            title_ = title;
            window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
        }
        const std::string_view picture{reinterpret_cast<const char*>(canvas.vertices().data()),
                                       canvas.vertices().size_bytes()};
        if (picture != shown_) {
            shown_ = picture;
            changedAt_ = now;
        } else if (app_->idle() || now - shownAt_ < refreshEvery) {
            return;
        }
        shownAt_ = now;
        renderer_.render(canvas, window_);
        window_.display();
    }

    App* app_;
    sf::RenderWindow window_;
    Renderer renderer_;
    EventTranslator translator_;
    Gamepads pads_;
    std::size_t padsPluggedIn_{};
    Pixel windowedSize_;
    bool fullScreen_{};
    bool software_{};
    int frameLimit_{};
    std::string title_;
    std::string shown_; ///< The bytes of its vertices.
    bool pointerVisible_ = true;
    Instant pointedAt_;
    Instant typedAt_;
    Instant shownAt_;
    Instant changedAt_;
    Instant deadline_;
};

} // namespace

Ending runInWindow(App& app, std::optional<Pixel> size) {
    // SFML remarks on whatever a system lacks, such as vertical sync, though the game does without it.
    sf::err().rdbuf(nullptr);
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { signalled = true; });

    app.update(Clock::now()); // Brings up the first screen, whose title the window opens with.
    GameWindow window{app, size ? *size : usualWindowSize()};
    while (!app.context().ending && !signalled) window.turn();
    return app.context().ending.value_or(Ending{});
}

} // namespace redoubt
