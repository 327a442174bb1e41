# Embeds the viewer's files in floodfront_tools.
