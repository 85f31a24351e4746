"""What editions share that list relations and translations apart from the senses, and tie them together by number."""
