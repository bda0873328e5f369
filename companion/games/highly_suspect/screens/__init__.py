"""Private. The screens of Highly Suspect!"""
