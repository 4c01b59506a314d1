def hour():
    vars["hours"] = vars.get("hours", 0) + 1
