#pragma once

#include <optional>
#include <string>

namespace orrery::cli {

/// With $BROWSER, or else the desktop's.
void open_browser(const std::string& address);

/// $ORRERY_CHROMIUM, or else the first browser of the Chromium family on the path. Throws InputError.
std::string find_chromium();

/// Opens an application window, and calls `closed` on another thread once it is gone.
void open_window(const std::string& chromium, const std::string& address, void (*closed)());

}  // namespace orrery::cli
