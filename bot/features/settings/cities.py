"""The zones of most people, with names that neither Babel nor the zone database has for them."""

from engine.phrases import phrase

# They lead any list. A translation gives the names that its language has, with commas between.
WELL_KNOWN = {
    "America/New_York": phrase(
        "Boston, Washington, Miami, Atlanta, Philadelphia, Eastern, ET, USA"
    ),
    "America/Chicago": phrase(
        "Dallas, Houston, Austin, Minneapolis, New Orleans, Central, CT, USA"
    ),
    "America/Denver": phrase("Salt Lake City, Mountain, MT, USA"),
    "America/Los_Angeles": phrase("San Francisco, San Diego, Seattle, Las Vegas, Pacific, PT, USA"),
    "Europe/London": phrase(
        "UK, Britain, England, Scotland, Wales, Manchester, Edinburgh, Glasgow"
    ),
    "Europe/Berlin": phrase("Munich, Hamburg, Cologne, Frankfurt"),
    "Asia/Kolkata": phrase("New Delhi, Delhi, Mumbai, Bangalore, Bengaluru, Chennai, Hyderabad"),
    "Asia/Shanghai": phrase("Beijing, Guangzhou, Shenzhen"),
    "America/Sao_Paulo": phrase("Rio de Janeiro, Brasilia, Belo Horizonte, BRT"),
    "America/Toronto": phrase("Ottawa, Quebec"),
    "Australia/Sydney": "Canberra",
    "Asia/Tokyo": "Osaka, Kyoto",
    "Europe/Paris": phrase("Lyon, Marseille"),
    "Europe/Madrid": phrase("Barcelona, Seville"),
    "Europe/Rome": phrase("Milan, Naples"),
    "Europe/Zurich": phrase("Geneva, Bern"),
    "Europe/Istanbul": "Ankara, Turkey",
    "Europe/Moscow": phrase("Saint Petersburg, St Petersburg"),
    "Asia/Dubai": "Abu Dhabi, UAE",
    "Asia/Karachi": "Islamabad, Lahore",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Africa/Johannesburg": phrase("Cape Town, Pretoria"),
    "Pacific/Auckland": "Wellington",
}
